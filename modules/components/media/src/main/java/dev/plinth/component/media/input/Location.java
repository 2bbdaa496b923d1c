package dev.plinth.component.media.input;

import dev.plinth.api.net.Urls;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** One of the scene's files, or a place on the web. Nothing else can be named. */
sealed interface Location {
    Pattern URL = Pattern.compile("\\s*[a-zA-Z][a-zA-Z0-9+.-]*://");

    /** What a playlist that came from here means by a reference. */
    Location resolve(String reference) throws IOException;

    static Location of(String source) throws IOException {
        try {
            return URL.matcher(source).lookingAt()
                    ? Web.checked(Urls.parse(source))
                    : new SceneFile(source);
        } catch (URISyntaxException e) {
            throw new IOException(e.getReason(), e);
        }
    }

    record SceneFile(String path) implements Location {
        @Override
        public Location resolve(String reference) throws IOException {
            return URL.matcher(reference).lookingAt()
                    ? of(reference)
                    : new SceneFile(path.substring(0, path.lastIndexOf('/') + 1) + reference);
        }
    }

    record Web(URI url) implements Location {
        static Web checked(URI url) throws IOException {
            if (!url.getScheme().matches("https?")) {
                throw new IOException(
                        "only http and https addresses are played, not " + url.getScheme());
            }
            return new Web(url);
        }

        @Override
        public Web resolve(String reference) throws IOException {
            try {
                return checked(Urls.resolve(url, reference));
            } catch (URISyntaxException e) {
                throw new IOException(e.getReason(), e);
            }
        }
    }
}
