package dev.plinth.hotreload;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneBuilder;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One scene's folder between two polls. Only its watcher's thread calls it. */
final class SceneFolder {
    /** What the SDK's own watcher builds for, and the JSON that source may import. */
    private static final Pattern SOURCE =
            Pattern.compile("(?is).*\\.(tsx?|jsx?|composite)|src/.*\\.json|tsconfig\\.json");

    /** A copy of a built folder may write the source this much later than the script. */
    private static final long COPY_MILLIS = 5000;

    private static final Duration LONGEST_QUIET = Duration.ofSeconds(2);

    private final WatchedScene scene;
    private final Services services;
    private SceneDefinition taken;
    private @Nullable Sight last;
    private boolean settled;
    private List<File> known;
    private List<Stamp> stamps = List.of();
    private long lookedNanos;
    private @Nullable CompletableFuture<Void> build;

    private record Stamp(long bytes, long modified) {}

    /** What a poll found: the scene, or else why it is unreadable. */
    private record Sight(@Nullable SceneDefinition definition, String problem) {
        boolean sameAs(Sight other) {
            return (definition == null || other.definition == null)
                    ? problem.equals(other.problem)
                    : WatchedScene.alike(definition, other.definition);
        }
    }

    SceneFolder(WatchedScene scene, Services services) {
        this.scene = scene;
        this.services = services;
        taken = scene.offered();
        last = new Sight(taken, "");
        settled = true;
        known = filesOf(taken);
        if (outdated(taken)) {
            rebuild(taken);
        }
    }

    /** Whether its source was saved while nothing was watching, as by {@code git pull}. */
    private static boolean outdated(SceneDefinition definition) {
        return scriptOf(definition)
                .map(script -> modified(script) + COPY_MILLIS)
                .filter(
                        built ->
                                sourcesOf(definition).stream()
                                        .anyMatch(source -> modified(source) > built))
                .isPresent();
    }

    private static List<File> filesOf(SceneDefinition definition) {
        return definition.content().files().stream()
                .map(file -> new File(file.location()))
                .toList();
    }

    private static long modified(ContentFile file) {
        return new File(file.location()).lastModified();
    }

    /**
     * Acts on what it finds for the second time running. Returns whether it found something new.
     */
    boolean poll() {
        if (quiet()) {
            return false;
        }
        Sight sight = look();
        boolean news = last == null || !sight.sameAs(last);
        last = sight;
        if (news) {
            settled = false;
        } else if (!settled) {
            settled = true;
            take(sight);
        }
        return news;
    }

    /** Asking after the known files is cheaper than reading the folder, but misses new ones. */
    private boolean quiet() {
        List<Stamp> now =
                known.stream().map(file -> new Stamp(file.length(), file.lastModified())).toList();
        boolean same = settled && now.equals(stamps);
        stamps = now;
        if (same && System.nanoTime() - lookedNanos < LONGEST_QUIET.toNanos()) {
            return true;
        }
        lookedNanos = System.nanoTime();
        return false;
    }

    private Sight look() {
        try {
            for (WorldSource source : services.all(WorldSource.class)) {
                Optional<SceneDefinition> found = source.reread(taken);
                if (found.isPresent()) {
                    return new Sight(found.get(), "");
                }
            }
            return new Sight(taken, "");
        } catch (SceneLoadException e) {
            return new Sight(null, String.valueOf(e.getMessage()));
        }
    }

    private void take(Sight sight) {
        SceneDefinition next = sight.definition();
        if (next == null) {
            scene.failed(WatchedScene.Stage.READING, sight.problem());
            return;
        }
        Optional<ContentFile> script = scriptOf(next);
        if (script.isPresent() && !script.equals(scriptOf(taken))) {
            // Whoever built it, the source compiles.
            scene.mended(WatchedScene.Stage.BUILDING);
        }
        boolean renamed =
                script.isEmpty() && !next.manifest().main().equals(taken.manifest().main());
        if (renamed || !sourcesOf(next).equals(sourcesOf(taken))) {
            rebuild(next);
        }
        taken = next;
        known = filesOf(next);
        if (script.isPresent() || build == null || build.isDone()) {
            scene.offer(next);
        }
    }

    private void rebuild(SceneDefinition definition) {
        Path folder = Path.of(URI.create(definition.content().baseUrl()));
        build =
                services.find(SceneBuilder.class)
                        .flatMap(builder -> builder.build(folder))
                        .orElse(null);
        if (build != null) {
            var _ =
                    build.whenComplete(
                            (_, failure) -> {
                                if (failure == null) {
                                    scene.mended(WatchedScene.Stage.BUILDING);
                                } else if (failure instanceof IOException) {
                                    scene.failed(
                                            WatchedScene.Stage.BUILDING,
                                            String.valueOf(failure.getMessage()));
                                }
                            });
        }
    }

    private static Optional<ContentFile> scriptOf(SceneDefinition definition) {
        return definition.content().find(definition.manifest().main());
    }

    private static List<ContentFile> sourcesOf(SceneDefinition definition) {
        ContentFile script = scriptOf(definition).orElse(null);
        return definition.content().files().stream()
                .filter(file -> !file.equals(script) && SOURCE.matcher(file.path()).matches())
                .toList();
    }
}
