package dev.plinth.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.GuestName;
import java.io.CharConversionException;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** A folder with one file for each guest. A file is written once, and never replaced. */
final class GuestFiles {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 64 * 1024;

    private final ObjectMapper json = new ObjectMapper();
    private final Path folder;

    GuestFiles(Path folder) {
        this.folder = folder;
    }

    /** Reads the guest of this name, whatever its letter case, and makes one if there is none. */
    Guest open(GuestName chosen) throws IOException {
        String name = chosen.text();
        Path file =
                folder.resolve(
                        "guest-"
                                + URLEncoder.encode(name.toLowerCase(Locale.ROOT), UTF_8)
                                + ".json");
        try {
            if (!Files.exists(file)) {
                create(file, name);
            }
            return read(file, name);
        } catch (FileSystemException e) {
            String reason =
                    e instanceof AccessDeniedException ? "permission denied" : e.getReason();
            throw new IOException(
                    "cannot read or write "
                            + file
                            + ": "
                            + Objects.requireNonNullElse(reason, e.toString()),
                    e);
        }
    }

    private void create(Path file, String name) throws IOException {
        var content =
                json.createObjectNode()
                        .put("version", VERSION)
                        .put("name", name)
                        .put("privateKey", EthereumKey.random().revealSecret());
        PrivateFiles.createOnce(file, (content.toPrettyString() + "\n").getBytes(UTF_8));
    }

    private Guest read(Path file, String name) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw unusable(file, "is not a file of at most 64 KiB");
        }
        PrivateFiles.restrict(file);
        JsonNode content;
        try {
            content = json.readTree(Files.readAllBytes(file));
        } catch (JacksonException | CharConversionException _) {
            // The parser's message quotes the text, which may be the key.
            throw unusable(file, "is not valid JSON");
        }
        int version = content.path("version").asInt();
        if (version < 1) {
            throw unusable(file, "has no \"version\" number");
        }
        if (version > VERSION) {
            throw new IOException(
                    file + " has format version " + version + ", which needs a newer Plinth");
        }
        EthereumKey wallet =
                EthereumKey.parse(content.path("privateKey").asText())
                        .orElseThrow(
                                () ->
                                        unusable(
                                                file,
                                                "has no \"privateKey\" of 64 hexadecimal digits"));
        String storedName = content.path("name").asText("").strip();
        return new Guest(storedName.isEmpty() ? name : storedName, wallet);
    }

    private static IOException unusable(Path file, String fault) {
        return new IOException(
                file + " " + fault + "; restore it, or move it away to start as a new guest");
    }
}
