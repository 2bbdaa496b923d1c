package dev.plinth.cli;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.GuestName;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.server.SceneServer;
import java.math.BigInteger;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code plinth server} shares with Hammurabi and Bevy's server, and its own. */
final class ServerOptions {
    private static final String USUAL_REALM = "http://localhost:8000";
    private static final int MAX_TICK_HZ = 1000;

    @Option(names = "--preview", description = "The realm is a scene under development")
    boolean preview;

    @Option(
            names = "--server-mode",
            description = "Serve one scene; needs --preview. A TARGET implies both")
    boolean serverMode;

    @Option(
            names = "--orchestrated",
            description = "Serve the scenes that a parent names on standard input")
    boolean orchestrated;

    @Option(names = "--viewer", description = "Serve one scene, and show what the server believes")
    boolean viewer;

    @Option(
            names = "--viewer-scene",
            paramLabel = "TARGET",
            description = "Another scene than the shipped viewer")
    @Nullable String viewerScene;

    @Option(
            names = "--tick-hz",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Ticks a second (default: 30)")
    long tickHz = 30;

    @Option(
            names = "--scene-threads",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Accepted and unused: each scene has a thread")
    long sceneThreads;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Stop after this long, with status 0")
    @Nullable Duration timeout;

    @Option(
            names = "--wallet-seed",
            paramLabel = "N",
            description = "The same guest wallet for the same number")
    @Nullable BigInteger walletSeed;

    @Option(
            names = "--storage-delegation",
            paramLabel = "BASE64",
            description = "Opens the scene's storage; or PROCESS_STORAGE_DELEGATION")
    @Nullable String delegation = System.getenv("PROCESS_STORAGE_DELEGATION");

    @Option(
            names = "--storage",
            paramLabel = "URL",
            description = "A storage server in place of Decentraland's or the preview's")
    @Nullable String storage;

    @Option(
            names = "--pulse-realm",
            paramLabel = "KEY",
            description = "Pulse's realm, in place of the one that is worked out")
    @Nullable String pulseRealm;

    @Option(
            names = "--location",
            paramLabel = "x,y",
            converter = Values.Place.class,
            description = "The same as --position")
    @Nullable Parcel location;

    boolean serves() {
        return serverMode || orchestrated;
    }

    /** Fills in what the flags imply, and refuses those that contradict each other. */
    void settle(SceneOptions scene) {
        if (scene.targets.size() + (scene.realm == null ? 0 : 1) > 1) {
            throw new UsageException("a server takes one realm or TARGET");
        }
        if (!scene.targets.isEmpty() && !orchestrated) {
            preview = true;
            serverMode = true;
        }
        scene.realm =
                scene.targets.isEmpty()
                        ? Objects.requireNonNullElse(scene.realm, USUAL_REALM)
                        : scene.targets.removeFirst();
        scene.localScene = preview ? Boolean.TRUE : scene.localScene;
        scene.position = location != null ? location : scene.position;
        serverMode |= viewer;
        refuseIf(
                viewer && orchestrated,
                "--viewer and --orchestrated exclude each other. Watch an orchestrated scene through \"plinth host\"");
        refuseIf(
                serverMode && !orchestrated && !preview,
                (viewer ? "--viewer" : "--server-mode")
                        + " needs --preview; a production server is --orchestrated");
        refuseIf(viewerScene != null && !viewer, "--viewer-scene needs --viewer");
        refuseIf(
                pulseRealm != null && orchestrated,
                "--pulse-realm is for one scene; with --orchestrated each names its realm");
        refuseIf(tickHz > MAX_TICK_HZ, "--tick-hz takes at most " + MAX_TICK_HZ);
        refuseIf(
                walletSeed != null
                        && (walletSeed.signum() < 0 || walletSeed.bitLength() > Long.SIZE),
                "--wallet-seed takes a whole number from 0, of at most 64 bits");
        refuseIf(
                serves() && scene.systemScene != null,
                "a server's system scene is named by --viewer-scene");
        refuseIf(
                serves()
                        && !viewer
                        && (scene.offscreen || scene.screenshot != null || scene.input != null),
                "--offscreen, --screenshot and --input need --viewer");
        refuseIf(
                orchestrated && (scene.ticks != null || scene.fixedStep != null),
                "--ticks and --fixed-step are for one scene, not --orchestrated");
        if (viewer) {
            scene.systemScene = Objects.requireNonNullElse(viewerScene, SystemScene.VIEWER);
            scene.parameters.addFirst("server_view=local");
        } else {
            scene.headless = !scene.offscreen;
        }
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new UsageException(message);
        }
    }

    void apply(Settings settings) {
        // Never the user's wallet: this process runs strangers' scripts with nobody watching.
        if (walletSeed != null || settings.text(GuestName.SETTING).isEmpty()) {
            settings.override(
                    "identity.seed",
                    Objects.requireNonNullElseGet(
                                    walletSeed, () -> new BigInteger(Long.SIZE, new SecureRandom()))
                            .toString());
        }
        if (storage == null) {
            storage = settings.text("server.storage").orElse(null);
        }
        if (pulseRealm != null) {
            settings.override("comms.pulse-realm", pulseRealm);
        }
        if (orchestrated) {
            // The parent decides when a scene restarts.
            settings.override("reload.watch", "false");
        }
        if (viewer) {
            // It is watched while a client's window has the focus.
            settings.override("renderer.draw-unfocused", "true");
        }
    }

    SceneServer.Orders orders(String realm, @Nullable Parcel position) {
        return new SceneServer.Orders(
                realm,
                Optional.ofNullable(position),
                preview,
                orchestrated,
                (double) tickHz,
                Optional.ofNullable(delegation).filter(text -> !text.isBlank() && !orchestrated),
                Optional.ofNullable(storage).map(ServerOptions::storageUrl));
    }

    private static URI storageUrl(String text) {
        try {
            if (text.matches("(?i)https?://[^?#]+")) {
                return Urls.parse(text);
            }
        } catch (URISyntaxException e) {
            throw new UsageException("--storage: " + e.getReason());
        }
        throw new UsageException("--storage takes an http or https URL with no query");
    }
}
