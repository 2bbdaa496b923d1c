package dev.plinth.realm;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.World;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A world whose scenes are still being gathered. */
final class Draft {
    private final String target;
    private final Realm realm;
    private final Map<String, SceneDefinition> resident = new LinkedHashMap<>();
    private final Map<String, SceneDefinition> streamed = new LinkedHashMap<>();
    private Optional<String> directory = Optional.empty();

    Draft(String target, Realm realm) {
        this.target = target;
        this.realm = realm;
    }

    void addResident(List<SceneDefinition> scenes) {
        scenes.forEach(scene -> resident.putIfAbsent(scene.id(), scene));
    }

    /** A portable scene is at no distance, and so is resident. */
    void addStreamed(List<SceneDefinition> scenes) {
        scenes.forEach(
                scene ->
                        (scene.manifest().portable() ? resident : streamed)
                                .putIfAbsent(scene.id(), scene));
    }

    /** A global scene runs everywhere, whatever parcels it names. */
    void addGlobal(List<SceneDefinition> scenes) {
        scenes.forEach(scene -> streamed.remove(scene.id()));
        addResident(scenes.stream().map(SceneDefinition::asPortable).toList());
    }

    void setDirectory(String server) {
        directory = Optional.of(server);
    }

    Optional<Parcel> firstBase() {
        return Stream.concat(resident.values().stream(), streamed.values().stream())
                .map(SceneDefinition::manifest)
                .min(Comparator.comparing(SceneManifest::portable))
                .map(SceneManifest::base);
    }

    /** Refuses a world in which there is nothing to load, with the reasons. */
    World finish(Optional<Parcel> start, List<String> problems) throws IOException {
        if (resident.isEmpty() && streamed.isEmpty() && directory.isEmpty()) {
            throw new IOException(
                    problems.isEmpty() ? "it has no scenes" : String.join("; ", problems));
        }
        return new World(
                target,
                realm,
                List.copyOf(resident.values()),
                List.copyOf(streamed.values()),
                directory,
                start.or(this::firstBase).orElseThrow(),
                problems);
    }
}
