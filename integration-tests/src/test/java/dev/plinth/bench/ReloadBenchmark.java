package dev.plinth.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Engine;
import dev.plinth.it.reload.PreviewServer;
import dev.plinth.it.reload.Project;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * From the notice of the real preview server to the end of the new script's first tick, beside the
 * time that Node needs to start the same bundle.
 */
final class ReloadBenchmark {
    private static final int SAVES = 11;
    private static final double MAX_RATIO = 2;

    /** Long enough for the SDK's type checker to finish, as it does between an author's saves. */
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final Project project;
    private final AtomicLong noticedNanos = new AtomicLong();
    private int version = 1;

    private ReloadBenchmark(Project project) {
        this.project = project;
    }

    public static void main(String[] arguments) throws Exception {
        var benchmark = new ReloadBenchmark(Project.withSdk("benchmark"));
        boolean met;
        try (var server = new PreviewServer(benchmark.project)) {
            server.start(Map.of(), "--no-client");
            server.awaitLine("Watching for file changes");
            met = benchmark.run(server.url());
        }
        System.exit(met ? 0 : 1);
    }

    private boolean run(String url) throws Exception {
        listen(url);
        double node = onNode(project.folder());
        boolean met = true;
        for (String engine : List.of("v8", "graaljs")) {
            double[] times = reloads(url, engine);
            double ratio = median(times) / node;
            System.out.printf(
                    "%s: first reload %.0f ms, median %.0f ms, worst %.0f ms; median = %.2f x Node's start%s%n",
                    engine,
                    times[0],
                    median(times),
                    Arrays.stream(times).max().orElseThrow(),
                    ratio,
                    engine.equals("v8") ? " (target %.0f)".formatted(MAX_RATIO) : "");
            met &= !engine.equals("v8") || ratio <= MAX_RATIO;
        }
        return met;
    }

    /** A second client of the server, which hears each notice when the engine does. */
    private void listen(String url) {
        var listener =
                new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onBinary(
                            WebSocket socket, ByteBuffer data, boolean last) {
                        noticedNanos.compareAndSet(0, System.nanoTime());
                        socket.request(1);
                        return null;
                    }
                };
        HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(url.replace("http", "ws")), listener)
                .join();
    }

    /** The median, without the start of the process. */
    private static double onNode(Path scene) throws IOException {
        var times = new double[SAVES];
        var whole = new double[SAVES];
        for (int i = 0; i < SAVES; i++) {
            JsonNode figures = ScriptAlone.run(Project.node(), scene, 1);
            times[i] = figures.get("startMs").asDouble();
            whole[i] = figures.get("sinceLaunchMs").asDouble();
        }
        System.out.printf(
                "Node: %.0f ms from reading the bundle to the end of the first tick, %.0f ms with its own launch%n",
                median(times), median(whole));
        return median(times);
    }

    private double[] reloads(String url, String scriptEngine) throws Exception {
        try (var engine = TestEngine.builder().realTime().scriptEngine(scriptEngine).start()) {
            TestScene scene = engine.load(engine.service(Engine.class).resolve(url).getFirst());
            engine.stepUntil(() -> scene.scene().ticks() > 0);
            var times = new double[SAVES];
            for (int i = 0; i < SAVES; i++) {
                long rested = System.nanoTime() + PAUSE.toNanos();
                engine.stepUntil(() -> System.nanoTime() > rested);
                noticedNanos.set(0);
                project.edit(Project.SOURCE, "version-" + version, "version-" + ++version);
                CompletableFuture<Long> ticked = firstTick(scene, i + 1);
                engine.stepUntil(ticked::isDone);
                times[i] = (ticked.join() - noticedNanos.get()) / 1e6;
            }
            return times;
        }
    }

    /** Watches from another thread, since the frame thread can look only once a frame. */
    private static CompletableFuture<Long> firstTick(TestScene scene, int reloads) {
        return CompletableFuture.supplyAsync(
                () -> {
                    while (Collections.frequency(scene.engineLog(), "Reloaded the script") < reloads
                            || scene.scene().ticks() == 0) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    return System.nanoTime();
                });
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
