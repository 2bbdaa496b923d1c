package dev.plinth.hotreload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.SceneDefinition;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds out why a preview server's build fails. The server never says: it goes on serving the old
 * script. So the esbuild that the scene has installed reads the source once more, and writes
 * nothing.
 */
record SourceCheck(Settings settings) {
    private static final Logger LOG = LoggerFactory.getLogger(SourceCheck.class);
    private static final Set<String> LOOPBACK = Set.of("127.0.0.1", "localhost", "[::1]");
    private static final int TIME_LIMIT_SECONDS = 10;
    private static final int MAX_BYTES = 16 << 10;

    /** Nothing if the source compiles, or is not on this machine. Blocks. */
    Optional<String> errors(SceneDefinition scene) {
        // A server elsewhere must not choose a program to run here.
        String host = URI.create(scene.realm().baseUrl()).getHost();
        if (host == null || !LOOPBACK.contains(host) || !settings.flag(SdkBuilder.SETTING, true)) {
            return Optional.empty();
        }
        try {
            Optional<Path> folder = PreviewEntities.folderOf(scene);
            Optional<Path> esbuild =
                    folder.flatMap(root -> SdkBuilder.installed(root, ".bin/esbuild"));
            // Nor must another user's server.
            return esbuild.isPresent() && isUsersOwn(esbuild.get())
                    ? compile(esbuild.get(), folder.orElseThrow())
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            LOG.debug("The source was not checked", e);
            return Optional.empty();
        }
    }

    private static boolean isUsersOwn(Path program) throws IOException {
        return Files.getOwner(program).getName().equals(System.getProperty("user.name"));
    }

    private static Optional<String> compile(Path esbuild, Path folder) throws IOException {
        // Packages are left out, since the SDK resolves some of them in ways of its own.
        Process process =
                new ProcessBuilder(
                                esbuild.toString(),
                                SdkBuilder.ENTRY,
                                "--bundle",
                                "--packages=external",
                                "--log-level=error",
                                "--log-limit=3",
                                "--color=false")
                        .directory(folder.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
        CompletableFuture.delayedExecutor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)
                .execute(process::destroy);
        try (var errors = process.getErrorStream()) {
            String said = new String(errors.readNBytes(MAX_BYTES), UTF_8);
            // Its own summary is left out, and the trace that its wrapper for Node adds.
            String found = said.split("(?m)^(\\d+ (of \\d+ )?errors?\\b|node:)", 2)[0];
            return found.contains("[ERROR]")
                    ? Optional.of(
                            "the build failed:\n"
                                    + found.replaceAll("(?m)^\\S+ \\[ERROR] ", "")
                                            .replace("\n\n", "\n")
                                            .stripTrailing())
                    : Optional.empty();
        }
    }
}
