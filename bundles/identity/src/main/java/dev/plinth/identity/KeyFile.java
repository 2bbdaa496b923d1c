package dev.plinth.identity;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads a JSON file that holds a key, and has a version. No message quotes its text. */
final class KeyFile {
    private static final int MAX_BYTES = 64 * 1024;

    private KeyFile() {}

    /** The remedy ends the message about a damaged file. */
    static JsonNode read(Path file, int latestVersion, String remedy) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw unusable(file, "is not a file of at most 64 KiB", remedy);
        }
        PrivateFiles.restrict(file);
        JsonNode content;
        try {
            content = new ObjectMapper().readTree(Files.readAllBytes(file));
        } catch (JacksonException | CharConversionException _) {
            // The parser's message quotes the text, which may be the key.
            throw unusable(file, "is not valid JSON", remedy);
        }
        int version = content.path("version").asInt();
        if (version < 1) {
            throw unusable(file, "has no \"version\" number", remedy);
        }
        if (version > latestVersion) {
            throw new IOException(
                    file + " has format version " + version + ", which needs a newer Plinth");
        }
        return content;
    }

    static IOException unusable(Path file, String fault, String remedy) {
        return new IOException(file + " " + fault + "; " + remedy);
    }

    /** What went wrong, for the user. The JDK's own message may be no more than a path. */
    static String describe(Path file, IOException failure) {
        if (!(failure instanceof FileSystemException e)) {
            return String.valueOf(failure.getMessage());
        }
        String reason = e instanceof AccessDeniedException ? "permission denied" : e.getReason();
        return "cannot read or write "
                + file
                + ": "
                + Objects.requireNonNullElse(reason, e.toString());
    }
}
