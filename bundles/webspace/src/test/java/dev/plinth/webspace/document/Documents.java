package dev.plinth.webspace.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;

/** Documents for tests. */
public final class Documents {
    public static final URI LOCATION = URI.create("https://worlds.example/garden.html");

    private Documents() {}

    public static WorldDocument parse(String html) {
        try {
            return WorldDocument.parse(html.getBytes(UTF_8), LOCATION);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static WorldDocument body(String body) {
        return parse("<!DOCTYPE html><html><head></head><body>" + body + "</body></html>");
    }
}
