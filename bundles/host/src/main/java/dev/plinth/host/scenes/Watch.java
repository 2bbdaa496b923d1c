package dev.plinth.host.scenes;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads one target again and again. Its own thread only. */
final class Watch {
    private static final Logger LOG = LoggerFactory.getLogger(Watch.class);
    private static final Duration ON_DISK = Duration.ofMillis(300);
    private static final Duration IN_PREVIEW = Duration.ofSeconds(1);

    private final Engine engine;
    private final Services services;
    private final Target target;
    private final Duration period;
    private List<SceneDefinition> scenes;
    private Set<String> reported = Set.of();
    private boolean complete = true;

    /**
     * Starts from what was read last.
     *
     * @param scenes none, if the target has never been read
     */
    Watch(
            Engine engine,
            Services services,
            Target target,
            Duration period,
            List<SceneDefinition> scenes) {
        this.engine = engine;
        this.services = services;
        this.target = target;
        this.period = period;
        this.scenes = scenes;
    }

    /** Waits, and reads. Empty if the target cannot be read, or its files are still changing. */
    Optional<List<SceneDefinition>> next() throws InterruptedException {
        boolean edited = scenes.stream().anyMatch(scene -> scene.realm().preview());
        Thread.sleep(!edited ? period : Target.onDisk(scenes.getFirst()) ? ON_DISK : IN_PREVIEW);
        var problems = new HashSet<String>();
        try {
            List<SceneDefinition> before = scenes;
            scenes = read(problems);
            complete = problems.isEmpty();
            return !edited || versions(before).equals(versions(scenes))
                    ? Optional.of(scenes)
                    : Optional.empty();
        } catch (SceneLoadException e) {
            problems.addAll(e.problems());
            return Optional.empty();
        } finally {
            problems.stream()
                    .filter(problem -> !reported.contains(problem))
                    .forEach(problem -> LOG.warn("{}", problem));
            reported = problems;
        }
    }

    /** Whether a scene that the last reading lacks is gone, and not just unreadable. */
    boolean complete() {
        return complete;
    }

    private List<SceneDefinition> read(Set<String> problems) throws SceneLoadException {
        if (scenes.isEmpty()
                || !Target.onDisk(scenes.getFirst())
                || !scenes.getFirst().realm().preview()) {
            return target.read(engine, problems::add);
        }
        var now = new ArrayList<SceneDefinition>();
        for (SceneDefinition scene : scenes) {
            now.add(reread(scene));
        }
        return now;
    }

    /** A build deletes the script for a while, or for as long as the source has an error. */
    private SceneDefinition reread(SceneDefinition scene) throws SceneLoadException {
        for (WorldSource source : services.all(WorldSource.class)) {
            Optional<SceneDefinition> now = source.reread(scene);
            if (now.isPresent()) {
                return now.filter(it -> it.content().find(it.manifest().main()).isPresent())
                        .orElse(scene);
            }
        }
        return scene;
    }

    private static List<List<String>> versions(List<SceneDefinition> scenes) {
        return scenes.stream().map(Watch::version).toList();
    }

    /** Differs when a scene should restart. Its source counts only once it is built. */
    static List<String> version(SceneDefinition scene) {
        return Stream.concat(
                        Stream.of(scene.id(), scene.manifest().json()),
                        scene.content().files().stream()
                                .filter(file -> !file.path().matches("(?is).*\\.(tsx?|md|log)"))
                                .map(ContentFile::hash))
                .toList();
    }
}
