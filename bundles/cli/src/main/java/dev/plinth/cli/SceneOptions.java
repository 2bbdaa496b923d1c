package dev.plinth.cli;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that runs scenes. */
final class SceneOptions {
    static final Duration DEFAULT_STEP = Duration.ofNanos(1_000_000_000 / 30);

    @Parameters(
            arity = "0..*",
            paramLabel = "TARGET",
            description =
                    "A scene's folder, a workspace, a static export, a realm's URL, a world's name or a decentraland:// link")
    List<String> targets = new ArrayList<>();

    @Option(
            names = "--realm",
            paramLabel = "URL",
            description = "A realm's URL or a world's name, as a target")
    @Nullable String realm;

    @Option(
            names = "--position",
            paramLabel = "x,y",
            converter = Values.Place.class,
            description = "The parcel to start on")
    @Nullable Parcel position;

    @Option(
            names = "--local-scene",
            arity = "0..1",
            paramLabel = "true|false",
            description = "The realm is a scene under development")
    @Nullable Boolean localScene;

    @Option(
            names = "--dclenv",
            paramLabel = "NAME",
            description = "Whose worlds and city: org (the default), zone or today")
    @Nullable String environment;

    @Option(names = "--headless", description = "No window; draw only for a picture")
    boolean headless;

    @Option(names = "--offscreen", description = "No window, but draw every frame")
    boolean offscreen;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Stop when every scene has run N ticks or has failed")
    @Nullable Long ticks;

    @Option(
            names = "--fixed-step",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Run in lockstep on virtual time, as fast as possible")
    @Nullable Duration fixedStep;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Write the last frame as a PNG")
    @Nullable Path screenshot;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Values.Pixels.class,
            description = "Size of the window or picture (default: 1280x720)")
    Size size = new Size(1280, 720);

    @Option(
            names = "--camera",
            paramLabel = "x,y,z",
            converter = Values.Point.class,
            description = "Where the camera is, from the first scene's base")
    @Nullable Vector3dc camera;

    @Option(
            names = "--look-at",
            paramLabel = "x,y,z",
            converter = Values.Point.class,
            description = "What the camera faces, from the first scene's base")
    @Nullable Vector3dc lookAt;

    @Option(
            names = "--stats",
            paramLabel = "FILE",
            description = "Write timings and counts as JSON at exit")
    @Nullable Path stats;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            converter = InputFile.Reader.class,
            description = "Have the player walk, look and click as this file says")
    @Nullable InputFile input;

    @Option(
            names = "--system-scene",
            paramLabel = "TARGET",
            description =
                    "Trust this scene with the camera and local addresses; \"viewer\" is the server viewer")
    @Nullable String systemScene;

    @Option(
            names = "--params",
            paramLabel = "KEY=VALUE",
            description = "A launch parameter of the system scene; repeatable, or joined by &")
    List<String> parameters = new ArrayList<>();

    /** Refuses options that contradict each other, and outputs that cannot be written. */
    void check(@Nullable Path otherOutput) {
        if (headless && offscreen) {
            throw new UsageException("--headless and --offscreen exclude each other");
        }
        if (camera != null && lookAt != null && camera.distanceSquared(lookAt) == 0) {
            throw new UsageException("--camera and --look-at are the same point");
        }
        OutputFile.check(
                Stream.of(screenshot, stats, otherOutput).flatMap(Stream::ofNullable).toList());
    }

    /** What to open. The options that say how become settings, for the source that opens it. */
    List<String> targets(Settings settings) {
        if (localScene != null) {
            settings.override("realm.local-scene", localScene.toString());
        }
        if (environment != null) {
            settings.override("realm.environment", environment);
        }
        List<String> all = Stream.concat(Stream.ofNullable(realm), targets.stream()).toList();
        if (!all.isEmpty()) {
            return all;
        }
        if (position == null && environment == null) {
            throw new UsageException("Missing required parameter: 'TARGET'");
        }
        // A link that names no realm leads to Genesis City.
        return List.of("decentraland://");
    }

    long tickLimit() {
        return ticks == null ? Long.MAX_VALUE : ticks;
    }

    SessionOptions session(SessionOptions.Output preferred, SceneLog log) {
        SessionOptions.Output output =
                headless
                        ? SessionOptions.Output.HEADLESS
                        : offscreen ? SessionOptions.Output.OFFSCREEN : preferred;
        return new SessionOptions(output, size, Optional.ofNullable(fixedStep), tickLimit(), log);
    }
}
