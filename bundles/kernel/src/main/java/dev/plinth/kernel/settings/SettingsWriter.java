package dev.plinth.kernel.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Changes one value in {@code settings.json}, and leaves the others as they are. */
final class SettingsWriter {
    private SettingsWriter() {}

    /** The file is read anew, since the user or another process may have edited it. */
    static void write(Path file, String key, String value) {
        var _ = SettingsFile.read(file);
        var mapper = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
        try {
            boolean exists = Files.exists(file);
            ObjectNode root =
                    exists && mapper.readTree(Files.readAllBytes(file)) instanceof ObjectNode stored
                            ? stored
                            : mapper.createObjectNode().put("version", 1);
            if (!replace(root, key.toLowerCase(Locale.ROOT), value)) {
                root.put(key, value);
            }
            // Through a link, and with the permissions that it had.
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path draft =
                    target.resolveSibling(
                            target.getFileName() + "." + ProcessHandle.current().pid());
            Files.createDirectories(requireNonNull(target.getParent()));
            try {
                if (exists) {
                    Files.copy(
                            target,
                            draft,
                            StandardCopyOption.COPY_ATTRIBUTES,
                            StandardCopyOption.REPLACE_EXISTING);
                }
                Files.writeString(
                        draft,
                        mapper.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n");
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new SettingsException(file + " cannot be written: " + e.getMessage());
        }
    }

    /** Wherever the key stands, dotted or nested. Returns whether it does anywhere. */
    private static boolean replace(ObjectNode object, String key, String value) {
        boolean found = false;
        for (Map.Entry<String, JsonNode> member : List.copyOf(object.properties())) {
            String name = member.getKey().strip().toLowerCase(Locale.ROOT);
            if (name.equals(key)) {
                object.put(member.getKey(), value);
                found = true;
            } else if (key.startsWith(name + ".")
                    && member.getValue() instanceof ObjectNode inner) {
                found |= replace(inner, key.substring(name.length() + 1), value);
            }
        }
        return found;
    }
}
