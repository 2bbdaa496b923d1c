package dev.plinth.avatars.content;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.Catalog;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.text.Letters;
import dev.plinth.avatars.look.Urns;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A wearable or an emote as its metadata describes it, in which anything may be missing. */
record Item(String pointer, SceneContent files, JsonNode metadata) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Optional<Item> of(String pointer, Catalog.Item entity) {
        try {
            return Optional.of(new Item(pointer, entity.files(), JSON.readTree(entity.metadata())));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    String category() {
        return data().path("category").asText("");
    }

    Optional<String> name() {
        return Stream.concat(
                        Stream.of(metadata.path("name")),
                        metadata.path("i18n")
                                .valueStream()
                                .filter(entry -> entry.path("code").asText("").equals("en"))
                                .map(entry -> entry.path("text")))
                .map(text -> text.asText(""))
                .filter(text -> !text.isBlank())
                .findFirst();
    }

    boolean loops() {
        return data().path("loop").asBoolean();
    }

    boolean fits(String body) {
        return !representation(body).isMissingNode();
    }

    /** An emote for another body serves as well, since bodies share their skeleton. */
    String mainFile(String body) {
        return (fits(body) ? representation(body) : data().at("/representations/0"))
                .path("mainFile")
                .asText("");
    }

    /** A feature's picture or mask. Some base features' {@code mainFile} names neither. */
    Optional<String> image(String body, boolean mask) {
        return Stream.concat(
                        Stream.of(mainFile(body)),
                        texts(representation(body).path("contents")).stream())
                .filter(
                        path -> {
                            String name = Letters.lower(path);
                            return name.endsWith(".png") && name.endsWith("_mask.png") == mask;
                        })
                .findFirst();
    }

    /** The categories that it hides or replaces, which ADR-239 makes one thing. */
    Set<String> hides(String body) {
        var hidden = new HashSet<>(overridden(body, "overrideHides", "hides"));
        if (category().equals("skin")) {
            hidden.addAll(Hiding.BY_A_SKIN);
        }
        // Older tops come with hands of their own.
        if ((category().equals("upper_body") || hidden.contains("upper_body"))
                && !texts(data().path("removesDefaultHiding")).contains("hands")) {
            hidden.add("hands");
        }
        hidden.addAll(overridden(body, "overrideReplaces", "replaces"));
        hidden.remove(category());
        return hidden;
    }

    private List<String> overridden(String body, String override, String usual) {
        List<String> own = texts(representation(body).path(override));
        return own.isEmpty() ? texts(data().path(usual)) : own;
    }

    private JsonNode representation(String body) {
        return data().path("representations")
                .valueStream()
                .filter(
                        each ->
                                texts(each.path("bodyShapes")).stream()
                                        .map(Urns::pointer)
                                        .anyMatch(body::equals))
                .findFirst()
                .orElse(JSON.missingNode());
    }

    private JsonNode data() {
        return metadata.has("emoteDataADR74")
                ? metadata.path("emoteDataADR74")
                : metadata.path("data");
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(text -> text.asText("")).toList();
    }
}
