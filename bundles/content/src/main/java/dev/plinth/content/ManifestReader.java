package dev.plinth.content;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SpawnPoint;
import dev.plinth.api.text.Letters;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads what the engine needs from {@code scene.json}, and lets every other field be. */
final class ManifestReader {
    private static final double MAX_SPAWN_METRES = 1e6;

    private final JsonFile file;
    private final JsonNode root;

    ManifestReader(JsonFile file) {
        this.file = file;
        this.root = file.root();
    }

    SceneManifest read(String fallbackTitle) throws SceneLoadException {
        String main = main();
        boolean portable = root.path("isPortableExperience").asBoolean();
        List<Parcel> parcels = parcels();
        Parcel base = base(parcels, portable);
        String title = root.path("display").path("title").asText("").strip();
        return SceneManifest.builder(base)
                .title(title.isEmpty() ? fallbackTitle : title)
                .main(main)
                .land(base, parcels.isEmpty() ? List.of(base) : parcels)
                .spawnPoint(spawnPoint())
                .portable(portable)
                .permissions(permissions())
                .fixedTime(fixedTime())
                .sdk6(!root.path("runtimeVersion").asText().strip().equals("7"))
                .authoritative(root.path("authoritativeMultiplayer").asBoolean())
                .featureToggles(featureToggles())
                .json(root.toString())
                .build();
    }

    private Map<String, String> featureToggles() {
        return root.path("featureToggles")
                .propertyStream()
                .collect(Collectors.toMap(Map.Entry::getKey, toggle -> toggle.getValue().asText()));
    }

    private String main() throws SceneLoadException {
        JsonNode main = root.path("main");
        if (!main.isTextual() || main.asText().isBlank()) {
            throw file.expected("main", "the script's path, such as \"bin/index.js\"", main);
        }
        return main.asText().strip();
    }

    private List<Parcel> parcels() throws SceneLoadException {
        List<JsonNode> written = file.list("scene.parcels", root.path("scene").path("parcels"));
        var parcels = new LinkedHashSet<Parcel>();
        for (int i = 0; i < written.size(); i++) {
            parcels.add(parcel("scene.parcels[" + i + "]", written.get(i)));
        }
        return List.copyOf(parcels);
    }

    private Parcel base(List<Parcel> parcels, boolean portable) throws SceneLoadException {
        JsonNode base = root.path("scene").path("base");
        if (JsonFile.absent(base) && !parcels.isEmpty()) {
            return parcels.getFirst();
        }
        return JsonFile.absent(base) && portable ? new Parcel(0, 0) : parcel("scene.base", base);
    }

    private Parcel parcel(String field, JsonNode value) throws SceneLoadException {
        return Parcel.parse(value.asText())
                .orElseThrow(() -> file.expected(field, "a parcel such as \"10,-4\"", value));
    }

    private Optional<SpawnPoint> spawnPoint() throws SceneLoadException {
        List<JsonNode> points = file.list("spawnPoints", root.path("spawnPoints"));
        if (points.isEmpty()) {
            return Optional.empty();
        }
        int chosen =
                IntStream.range(0, points.size())
                        .filter(i -> points.get(i).path("default").asBoolean())
                        .findFirst()
                        .orElse(0);
        String field = "spawnPoints[" + chosen + "].position";
        JsonNode position = points.get(chosen).path("position");
        if (!position.isObject()) {
            throw file.expected(field, "an object with x, y and z", position);
        }
        var place =
                new Vector3d(
                        middle(field + ".x", position.path("x")),
                        middle(field + ".y", position.path("y")),
                        middle(field + ".z", position.path("z")));
        return Optional.of(
                new SpawnPoint(place, cameraTarget(points.get(chosen).path("cameraTarget"))));
    }

    /** A scene can do without one, so one that is unusable is passed over. */
    private static Optional<Vector3dc> cameraTarget(JsonNode at) {
        var target =
                new Vector3d(
                        at.path("x").asDouble(), at.path("y").asDouble(), at.path("z").asDouble());
        return at.isObject() && target.isFinite() ? Optional.of(target) : Optional.empty();
    }

    /** The middle of a range rather than a random point in it, so that runs repeat. */
    private double middle(String field, JsonNode axis) throws SceneLoadException {
        if (JsonFile.absent(axis)) {
            return 0;
        }
        List<JsonNode> ends = axis.isArray() ? axis.valueStream().toList() : List.of(axis);
        if (!ends.stream()
                .allMatch(end -> end.isNumber() && Math.abs(end.asDouble()) <= MAX_SPAWN_METRES)) {
            throw file.expected(field, "metres, as a number or a range such as [0, 3]", axis);
        }
        return ends.stream().mapToDouble(JsonNode::asDouble).average().orElse(0);
    }

    private OptionalInt fixedTime() throws SceneLoadException {
        // Older scenes nest it in their world's configuration.
        for (String field :
                List.of("skyboxConfig.fixedTime", "worldConfiguration.skyboxConfig.fixedTime")) {
            JsonNode seconds = root.at("/" + field.replace('.', '/'));
            if (seconds.canConvertToInt()) {
                return OptionalInt.of(seconds.asInt());
            }
            if (!JsonFile.absent(seconds)) {
                throw file.expected(field, "seconds since midnight, such as 36000", seconds);
            }
        }
        return OptionalInt.empty();
    }

    private Set<String> permissions() throws SceneLoadException {
        return file.list("requiredPermissions", root.path("requiredPermissions")).stream()
                .map(name -> Letters.upper(name.asText().strip()))
                .collect(Collectors.toSet());
    }
}
