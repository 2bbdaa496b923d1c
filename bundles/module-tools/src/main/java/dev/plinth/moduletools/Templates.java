package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The files of src/main/resources/templates. */
final class Templates {
    private Templates() {}

    static String read(String name) throws IOException {
        try (InputStream in = Templates.class.getResourceAsStream("/templates/" + name)) {
            return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
        }
    }

    /** Values are escaped as XML needs, unless they stand in three braces. */
    static String fill(String template, Map<?, ?> values) {
        return Mustache.compiler().compile(template).execute(values);
    }
}
