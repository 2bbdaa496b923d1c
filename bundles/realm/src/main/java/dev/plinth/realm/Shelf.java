package dev.plinth.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.scene.ContentFile;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Where files lie under their hashes.
 *
 * @param prefix a URL to which a hash is appended; a {@code file:} one only for a static export
 */
record Shelf(String prefix) {
    private static final Pattern PREVIEW_HASH = Pattern.compile("b64-[A-Za-z0-9+/=_-]{1,8192}");

    /** From a URL that a realm gives. */
    static Shelf at(String url) throws IOException {
        String checked = Address.webUrl(url).toString();
        return new Shelf(checked.endsWith("/") || checked.contains("?") ? checked : checked + "/");
    }

    static Shelf in(Path folder) {
        return new Shelf(folder.toUri().toString());
    }

    /** Refuses a path or a hash that could lead anywhere but to one of the shelf's files. */
    ContentFile file(String path, String hash) throws IOException {
        if (escapes(path)) {
            throw new IOException("the path " + Json.quote(path) + " leads outside the scene");
        }
        boolean preview = !prefix.startsWith("file:") && PREVIEW_HASH.matcher(hash).matches();
        if (!preview && Cid.parse(hash).isEmpty()) {
            throw new IOException(
                    Json.quote(path) + " has the hash " + Json.quote(hash) + ", which is no CID");
        }
        return new ContentFile(
                path.replace('\\', '/'), hash, URI.create(prefix + URLEncoder.encode(hash, UTF_8)));
    }

    private static boolean escapes(String path) {
        return path.matches("(?s)([/\\\\]|[A-Za-z]:[/\\\\]).*")
                || path.contains("\0")
                || Arrays.asList(path.split("[/\\\\]", -1)).contains("..");
    }
}
