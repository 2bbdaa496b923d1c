package dev.plinth.content;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON object on disk, which words the messages about its fields. */
record JsonFile(Path path, JsonNode root) {
    static final int MAX_BYTES = 1 << 20;

    private static final int MAX_QUOTED_LENGTH = 60;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Where Jackson's messages turn from the user to the programmer. */
    private static final Pattern JARGON =
            Pattern.compile(
                    "(?s)( \\(start marker at| \\(for \\w+ starting at| \\(not recognized as one|: enable `|, from `).*");

    static JsonFile read(Path path) throws SceneLoadException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new SceneLoadException(path + " is not a file");
            }
            if (attributes.size() > MAX_BYTES) {
                throw new SceneLoadException(path + " is larger than the limit of 1 MiB");
            }
            return parse(path, Files.readAllBytes(path));
        } catch (JsonProcessingException e) {
            String cause = JARGON.matcher(e.getOriginalMessage()).replaceFirst("");
            throw malformed(path, e.getLocation(), cause);
        } catch (IOException e) {
            throw Folders.unreadable(path, e);
        }
    }

    private static JsonFile parse(Path path, byte[] bytes) throws IOException, SceneLoadException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            JsonNode root = JSON.readTree(parser);
            if (root == null) {
                throw new SceneLoadException(path + " is empty");
            }
            if (parser.nextToken() != null) {
                throw malformed(path, parser.currentTokenLocation(), "text follows the end");
            }
            if (!root.isObject()) {
                throw new SceneLoadException(path + " must hold a JSON object, in { }");
            }
            return new JsonFile(path, root);
        }
    }

    private static SceneLoadException malformed(
            Path path, @Nullable JsonLocation at, String cause) {
        String place =
                at == null
                        ? ""
                        : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
        return new SceneLoadException(path + " is not valid JSON" + place + ": " + cause);
    }

    static boolean absent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }

    /** The items of an optional list. */
    List<JsonNode> list(String field, JsonNode value) throws SceneLoadException {
        if (!absent(value) && !value.isArray()) {
            throw expected(field, "a list, in [ ]", value);
        }
        return value.valueStream().toList();
    }

    SceneLoadException expected(String field, String expectation, JsonNode found) {
        String quoted = found.toString();
        if (quoted.length() > MAX_QUOTED_LENGTH) {
            quoted = quoted.substring(0, MAX_QUOTED_LENGTH) + "...";
        }
        return new SceneLoadException(
                "%s: \"%s\" must be %s, but is %s"
                        .formatted(path, field, expectation, absent(found) ? "missing" : quoted));
    }
}
