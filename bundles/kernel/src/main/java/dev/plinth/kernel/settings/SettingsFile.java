package dev.plinth.kernel.settings;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads {@code settings.json}. Keys may be dotted or nested, in any letter case. */
final class SettingsFile {
    private static final String VERSION = "1";
    private static final long MAX_BYTES = 1 << 20;

    private SettingsFile() {}

    static Map<String, String> read(Path file) {
        var values = new HashMap<String, String>();
        if (Files.exists(file)) {
            JsonNode root = parse(file);
            if (!root.isObject() && !root.isMissingNode()) {
                throw new SettingsException(
                        file + " must hold a JSON object, such as {\"script.engine\": \"v8\"}");
            }
            flatten("", root, values);
        }
        String version = values.getOrDefault("version", VERSION);
        if (!version.equals(VERSION)) {
            throw new SettingsException(
                    "%s has version %s, and this Plinth reads version %s"
                            .formatted(file, version, VERSION));
        }
        return values;
    }

    private static JsonNode parse(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new SettingsException(file + " is larger than 1 MiB");
            }
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(Files.readAllBytes(file));
        } catch (JacksonException e) {
            var at = e.getLocation();
            String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
            throw new SettingsException(
                    file + place + " is not valid JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw new SettingsException(file + " cannot be read: " + e.getMessage());
        }
    }

    private static void flatten(String prefix, JsonNode object, Map<String, String> values) {
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            String key = prefix + member.getKey().strip().toLowerCase(Locale.ROOT);
            JsonNode value = member.getValue();
            if (value.isObject()) {
                flatten(key + ".", value, values);
            } else if (value.isArray()) {
                values.put(
                        key,
                        value.valueStream().map(JsonNode::asText).collect(Collectors.joining(",")));
            } else if (!value.isNull()) {
                values.put(key, value.asText());
            }
        }
    }
}
