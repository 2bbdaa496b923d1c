package dev.plinth.hotreload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of {@code sdk-commands build}. */
final class Build {
    private static final Logger LOG = LoggerFactory.getLogger(Build.class);
    private static final Pattern COLOURS =
            Pattern.compile("\\e\\[[0-9;]*m|[\\p{Cc}&&[^\\t\\e]]|\\e");
    private static final Pattern TYPE_ERROR = Pattern.compile("error TS\\d+");
    private static final int MAX_LINES = 200;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

    /** The SDK says this, and then checks types, which takes several times as long. */
    private static final String SAVED = "Bundle saved";

    private final Path folder;
    private final Process process;
    private final CompletableFuture<Void> bundled = new CompletableFuture<>();

    Build(String node, Path program, Path folder) throws IOException {
        this.folder = folder;
        var command =
                new ProcessBuilder(node, program.toString(), "build", "--skip-install")
                        .directory(folder.toFile())
                        .redirectErrorStream(true);
        command.environment().put("DCL_DISABLE_ANALYTICS", "true");
        process = command.start();
        process.getOutputStream().close();
    }

    /**
     * Completes when the script has been written. Type errors are only logged, as the SDK's preview
     * does.
     */
    CompletableFuture<Void> start() {
        LOG.info("Building {}", folder);
        Thread.ofPlatform().name("sdk-commands").daemon().start(this::follow);
        var _ =
                bundled.copy()
                        .orTimeout(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)
                        .exceptionally(
                                _ -> {
                                    bundled.completeExceptionally(
                                            new IOException(
                                                    "the build took over "
                                                            + TIME_LIMIT.toMinutes()
                                                            + " minutes"));
                                    stop();
                                    return null;
                                });
        return bundled;
    }

    void stop() {
        bundled.cancel(false);
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        children.forEach(ProcessHandle::destroy);
    }

    private void follow() {
        var said = new ArrayList<String>();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String raw = output.readLine(); raw != null; raw = output.readLine()) {
                String line = COLOURS.matcher(raw).replaceAll("");
                if (line.contains(SAVED)) {
                    bundled.complete(null);
                } else if (said.size() < MAX_LINES) {
                    said.add(line);
                }
            }
            if (process.waitFor() == 0) {
                bundled.complete(null);
            }
        } catch (IOException | InterruptedException e) {
            LOG.debug("The build was stopped", e);
        }
        if (!bundled.completeExceptionally(new IOException(explain(said)))
                && !bundled.isCancelled()) {
            said.stream()
                    .filter(TYPE_ERROR.asPredicate())
                    .map(String::strip)
                    .distinct()
                    .forEach(line -> LOG.warn("{}: {}", folder.getFileName(), line));
        }
    }

    private static String explain(List<String> said) {
        String all = String.join("\n", said);
        if (all.contains("globSync") && all.contains("is not a function")) {
            return "this SDK needs Node 22 or later. Put that first on PATH, or name it in the setting build.node";
        }
        // What comes before the SDK's own summary is progress, and the same errors at length.
        int summary = all.lastIndexOf("\nError: ");
        return "the build failed: "
                + all.substring(summary < 0 ? 0 : summary + "\nError: ".length()).strip();
    }
}
