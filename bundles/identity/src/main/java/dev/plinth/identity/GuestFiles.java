package dev.plinth.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.GuestName;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A folder with one file for each guest. A file is written once, and never replaced. */
final class GuestFiles {
    private static final int VERSION = 1;
    private static final String REMEDY = "restore it, or move it away to start as a new guest";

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
            throw new IOException(KeyFile.describe(file, e), e);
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
        JsonNode content = KeyFile.read(file, VERSION, REMEDY);
        EthereumKey wallet =
                EthereumKey.parse(content.path("privateKey").asText())
                        .orElseThrow(
                                () ->
                                        KeyFile.unusable(
                                                file,
                                                "has no \"privateKey\" of 64 hexadecimal digits",
                                                REMEDY));
        String storedName = content.path("name").asText("").strip();
        return new Guest(storedName.isEmpty() ? name : storedName, wallet);
    }
}
