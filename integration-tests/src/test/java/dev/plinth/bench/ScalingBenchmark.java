package dev.plinth.bench;

import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.it.comms.Client;
import dev.plinth.it.comms.Stranger;
import dev.plinth.launcher.Folders;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * What ten times the entities, scenes, players or assets cost, on V8. Arguments choose among them.
 */
final class ScalingBenchmark {
    private static final List<String> PARTS = List.of("entities", "scenes", "players", "assets");
    private static final double MOST = 12;
    private static final int FRAMES = 300;
    private static final int ROUNDS = 3;
    private static final String ROOM = "loopback:scaling";
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private ScalingBenchmark() {}

    private interface Load {
        double cpuMillis(int count, Path folder) throws IOException;
    }

    public static void main(String[] arguments) throws IOException {
        System.out.println("| CPU for | Few | Ten times as many | Ratio |\n|---|---|---|---|");
        boolean met = true;
        for (String part : new Choice(arguments, PARTS).among(PARTS)) {
            met &=
                    switch (part) {
                        case "entities" ->
                                compare(
                                        "A tick of %d moving cubes",
                                        500, ScalingBenchmark::entities);
                        case "scenes" ->
                                compare("A frame of %d idle scenes", 10, ScalingBenchmark::scenes);
                        case "players" ->
                                compare(
                                        "A frame with %d walking players",
                                        20, ScalingBenchmark::players);
                        default ->
                                compare(
                                        "Loading %d different models",
                                        200, ScalingBenchmark::assets);
                    };
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean compare(String title, int few, Load load) throws IOException {
        // Or the few would pay for the JVM's warming up, and flatter the ratio.
        measure(load, 10 * few);
        double small = Double.MAX_VALUE;
        double large = Double.MAX_VALUE;
        // The least of each, since a shared machine only ever adds time.
        for (int round = 0; round < ROUNDS; round++) {
            small = Math.min(small, measure(load, few));
            large = Math.min(large, measure(load, 10 * few));
        }
        System.out.printf(
                "| %s | %.2f ms | %.2f ms | %.1f |%n",
                title.formatted(few), small, large, large / small);
        return large / small <= MOST;
    }

    private static double measure(Load load, int count) throws IOException {
        Path folder = Files.createTempDirectory("plinth-scaling");
        try {
            return load.cpuMillis(count, folder);
        } finally {
            Folders.delete(folder);
        }
    }

    private static double entities(int count, Path folder) throws IOException {
        try (var engine = TestEngine.headless()) {
            return ticking(engine, List.of(engine.load(Cubes.scene(count, folder))));
        }
    }

    private static double scenes(int count, Path folder) throws IOException {
        String script = Files.readString(Scenes.built("idle").resolve("bin/index.js"));
        try (var engine = TestEngine.headless()) {
            var scenes = new ArrayList<TestScene>();
            for (int i = 0; i < count; i++) {
                scenes.add(engine.load(PlainScene.write(folder.resolve("s" + i), i, script)));
            }
            return ticking(engine, scenes);
        }
    }

    private static double ticking(TestEngine engine, List<TestScene> scenes) {
        double millis = perFrame(_ -> engine.step(1));
        if (scenes.stream().anyMatch(scene -> scene.scene().ticks() < 2 * FRAMES - 2)) {
            throw new IllegalStateException("a scene did not tick in every frame");
        }
        return millis;
    }

    private static double players(int count, Path unused) {
        try (var client = new Client("Host").enter(ROOM)) {
            List<Stranger> crowd =
                    IntStream.range(0, count)
                            .mapToObj(i -> client.stranger("Walker " + i).join(ROOM))
                            .toList();
            return perFrame(
                    frame -> {
                        CrowdBenchmark.walk(client, crowd, frame);
                        client.engine.step(1);
                    });
        }
    }

    private static double assets(int count, Path folder) throws IOException {
        Scenes.copy("every-model", folder);
        String model =
                Files.readString(
                        Checkout.root().resolve("examples/showcase/models/butterfly.gltf"));
        for (int i = 0; i < count; i++) {
            Files.writeString(folder.resolve(i + ".gltf"), model + " ".repeat(i));
        }
        try (var engine = TestEngine.headless()) {
            double start = cpuMillis();
            TestScene scene = engine.load(folder);
            engine.stepUntil(() -> scene.log().contains("loaded " + count));
            return cpuMillis() - start;
        }
    }

    /** The first half only warms up. */
    private static double perFrame(IntConsumer frame) {
        IntStream.range(0, FRAMES).forEach(frame);
        double start = cpuMillis();
        IntStream.range(FRAMES, 2 * FRAMES).forEach(frame);
        return (cpuMillis() - start) / FRAMES;
    }

    /** Of every Java thread, which leaves out the compilers and the collector. */
    private static double cpuMillis() {
        return Arrays.stream(THREADS.getAllThreadIds())
                        .map(THREADS::getThreadCpuTime)
                        .filter(nanos -> nanos > 0)
                        .sum()
                / 1e6;
    }
}
