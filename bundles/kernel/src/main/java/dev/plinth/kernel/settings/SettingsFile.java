package dev.plinth.kernel.settings;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The contents of {@code settings.json}.
 *
 * @param values by key in lower case; the file's keys may be dotted or nested, in any letter case
 * @param configurations Configuration Admin's properties by PID, as they were written
 */
record SettingsFile(Map<String, String> values, Map<String, Map<String, Object>> configurations) {
    private static final String CONFIGURATIONS = "configurations";
    private static final String VERSION = "1";
    private static final long MAX_BYTES = 1 << 20;

    static SettingsFile read(Path file) {
        var contents = new SettingsFile(new TreeMap<>(), new TreeMap<>());
        if (Files.exists(file)) {
            JsonNode root = parse(file);
            if (!root.isObject() && !root.isMissingNode()) {
                throw new SettingsException(
                        file + " must hold a JSON object, such as {\"script.engine\": \"v8\"}");
            }
            contents.flatten(file, "", root);
        }
        String version = Objects.requireNonNullElse(contents.values.remove("version"), VERSION);
        if (!version.equals(VERSION) && !version.equals(VERSION + ".0")) {
            throw new SettingsException(
                    "%s has version %s, and this Plinth reads version %s"
                            .formatted(file, version, VERSION));
        }
        return contents;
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

    private void flatten(Path file, String prefix, JsonNode object) {
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            String key = prefix + Letters.lower(member.getKey().strip());
            JsonNode value = member.getValue();
            if (key.equals(CONFIGURATIONS)) {
                readConfigurations(file, value);
            } else if (value.isObject()) {
                flatten(file, key + ".", value);
            } else if (value.isArray()) {
                values.put(
                        key,
                        value.valueStream().map(JsonNode::asText).collect(Collectors.joining(",")));
            } else if (!value.isNull()) {
                values.put(key, value.asText());
            }
        }
    }

    private void readConfigurations(Path file, JsonNode section) {
        if (!(section.isObject() || section.isNull())
                || !section.valueStream().allMatch(JsonNode::isObject)) {
            throw new SettingsException(
                    "%s in %s must look like {\"com.example.Greeter\": {\"greeting\": \"Hi\"}}"
                            .formatted(CONFIGURATIONS, file));
        }
        section.forEachEntry(
                (pid, members) -> {
                    var properties = new HashMap<String, Object>();
                    members.forEachEntry(
                            (name, value) -> {
                                if (!value.isNull()) {
                                    properties.put(name.strip(), property(value));
                                }
                            });
                    configurations.put(pid.strip(), properties);
                });
    }

    /**
     * A list's items must be of one type, so they are text, which Declarative Services converts.
     */
    private static Object property(JsonNode value) {
        return switch (value.getNodeType()) {
            case BOOLEAN -> value.booleanValue();
            case NUMBER ->
                    value.isIntegralNumber() && value.canConvertToLong()
                            ? (Object) value.longValue()
                            : (Object) value.doubleValue();
            case ARRAY -> value.valueStream().map(SettingsFile::text).toArray(String[]::new);
            default -> text(value);
        };
    }

    private static String text(JsonNode value) {
        return value.isContainerNode() ? value.toString() : value.asText();
    }
}
