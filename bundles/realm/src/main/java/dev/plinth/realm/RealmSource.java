package dev.plinth.realm;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Opens realms, worlds, links, entities and static exports. Thread-safe. */
record RealmSource(Services services, Supplier<RealmReader> reader) {
    boolean accepts(String target) {
        // What is on disk comes first, so that a folder may be called name.dcl.eth.
        return onDisk(target)
                .map(StaticExport::isOne)
                .orElseGet(() -> Address.isOne(target.strip()) || target.startsWith(Urn.PREFIX));
    }

    World explore(String target, Optional<Parcel> start) throws SceneLoadException {
        Optional<Path> path = onDisk(target);
        try {
            return path.isPresent()
                    ? StaticExport.read(path.get(), start, this::survey)
                    : reader.get().read(target.strip(), start, Asker.USER);
        } catch (IOException e) {
            throw new SceneLoadException("Cannot open " + target + ": " + e.getMessage(), e);
        }
    }

    List<SceneDefinition> open(String target) throws SceneLoadException {
        World world = explore(target, Optional.empty());
        return unlessFaulty(world.scenes(), world.problems());
    }

    List<SceneDefinition> scenesAt(World world, Set<Parcel> parcels) throws SceneLoadException {
        Survey survey = survey(world.realm());
        try {
            List<SceneDefinition> scenes =
                    world.directory().isPresent()
                            ? survey.active(world.directory().get(), parcels)
                            : List.of();
            return unlessFaulty(scenes, survey.problems());
        } catch (IOException e) {
            throw new SceneLoadException(
                    "Cannot find the scenes of " + world.realm().name() + ": " + e.getMessage(), e);
        }
    }

    /** Never from disk, and with no more trust than the asking scene has. */
    Optional<SceneDefinition> openFor(Scene asking, String target) throws SceneLoadException {
        if (!Address.isOne(target) && !target.startsWith(Urn.PREFIX + "entity:")) {
            return Optional.empty();
        }
        try {
            World world = reader.get().read(target, Optional.empty(), Asker.of(asking));
            return Optional.of(
                    world.arrival()
                            .or(() -> world.scenes().stream().findFirst())
                            .orElseThrow(() -> new IOException("it has no scenes")));
        } catch (IOException e) {
            throw new SceneLoadException("Cannot open " + target + ": " + e.getMessage(), e);
        }
    }

    private Survey survey(Realm realm) {
        return new Survey(services, reader.get().downloads(), realm);
    }

    private static List<SceneDefinition> unlessFaulty(
            List<SceneDefinition> scenes, List<String> problems) throws SceneLoadException {
        if (!problems.isEmpty()) {
            throw new SceneLoadException(problems, scenes);
        }
        return scenes;
    }

    private static Optional<Path> onDisk(String target) {
        try {
            return Optional.of(Path.of(target))
                    .filter(path -> !target.isEmpty() && Files.exists(path));
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }
}
