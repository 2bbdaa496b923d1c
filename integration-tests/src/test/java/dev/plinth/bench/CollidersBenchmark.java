package dev.plinth.bench;

import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.scene.Parcel;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** What static colliders add to an idle tick, and how a ray's cost grows with their number. */
final class CollidersBenchmark {
    private static final int COLLIDERS = 3500;
    private static final double MAX_ADDED = 0.10;
    private static final int PARCELS_ACROSS = 8;
    private static final int ROUNDS = 21;
    private static final int TICKS = 200;
    private static final int RAYS = 2000;
    private static final List<Integer> COUNTS = List.of(35, 350, 3500);

    /** Scatters boxes over a square that gives each of them 4 m². */
    private static final String SCATTER =
            """
            let seed = 1
            const next = () => (seed = (seed * 16807) %% 2147483647) / 2147483647
            state.boxes = Array.from({ length: %d }, () => engine.addEntity())
            const side = 2 * Math.sqrt(state.boxes.length)
            for (const box of state.boxes) {
              Transform.create(box, {
                position: Vector3.create(1 + next() * side, 3 + next() * 2, 1 + next() * side),
                rotation: Quaternion.fromEulerDegrees(0, next() * 360, 0)
              })
            }
            """;

    private static final String SOLID = "state.boxes.forEach((box) => MeshCollider.setBox(box))";
    private static final String HOLLOW =
            "state.boxes.forEach((box) => MeshCollider.deleteFrom(box))";

    private CollidersBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        boolean met;
        try (var engine = TestEngine.builder().scriptEngine("v8").start()) {
            var puppets = new Puppets(engine);
            Path field = field(engine.home().resolve("field"));
            met = idleTicks(engine, puppets, field);
            met &= rays(engine, puppets, field);
        }
        System.exit(met ? 0 : 1);
    }

    /** A scene with room for all the boxes. */
    private static Path field(Path folder) throws IOException {
        String parcels =
                IntStream.range(0, PARCELS_ACROSS * PARCELS_ACROSS)
                        .mapToObj(
                                i ->
                                        "\""
                                                + new Parcel(i / PARCELS_ACROSS, i % PARCELS_ACROSS)
                                                + "\"")
                        .collect(Collectors.joining(","));
        Files.writeString(
                Scenes.copy("kernel-puppet", folder).resolve("scene.json"),
"""
{"runtimeVersion": "7", "main": "bin/index.js", "scene": {"base": "0,0", "parcels": [%s]}}
"""
                        .formatted(parcels));
        return folder;
    }

    /** Takes turns with and without the colliders, so that a busy machine slows both alike. */
    private static boolean idleTicks(TestEngine engine, Puppets puppets, Path field) {
        TestScene scene = puppets.running(engine.load(field));
        puppets.run(scene, SCATTER.formatted(COLLIDERS));
        // With no collider at all, the engine would not even be started.
        puppets.run(
                scene,
                "const one = engine.addEntity(); Transform.create(one, { position: Vector3.One() }); MeshCollider.setBox(one)");
        double[] without = new double[ROUNDS];
        double[] with = new double[ROUNDS];
        engine.step(10 * TICKS);
        for (int round = 0; round < ROUNDS; round++) {
            puppets.run(scene, HOLLOW);
            without[round] = tickMicros(engine);
            puppets.run(scene, SOLID);
            with[round] = tickMicros(engine);
        }
        engine.unload(scene);
        double[] ratios = new double[ROUNDS];
        Arrays.setAll(ratios, round -> with[round] / without[round]);
        double added = median(ratios) - 1;
        System.out.printf(
                "An idle tick: %.1f us, and %.1f us with %d more colliders; %+.1f%% by rounds (target %.0f%%)%n",
                median(without), median(with), COLLIDERS, added * 100, MAX_ADDED * 100);
        return added < MAX_ADDED;
    }

    /** Each frame asks one question, since an engine that is never asked does nothing at all. */
    private static double tickMicros(TestEngine engine) {
        double[] micros = new double[TICKS];
        for (int i = 0; i < TICKS; i++) {
            long start = System.nanoTime();
            engine.step(1);
            var _ = cast(engine, new Vector3d(8, 9, 8), new Vector3d(0, -1, 0));
            micros[i] = (System.nanoTime() - start) / 1e3;
        }
        return median(micros);
    }

    private static boolean rays(TestEngine engine, Puppets puppets, Path field) {
        var micros = new TreeMap<Integer, Double>();
        // Several passes, since the compiler is still at work during the first ones.
        for (int count : Stream.generate(() -> COUNTS).limit(5).flatMap(List::stream).toList()) {
            TestScene scene = puppets.running(engine.load(field));
            puppets.run(scene, SCATTER.formatted(count) + SOLID);
            List<Vector3d> targets = centres(engine);
            if (targets.size() != count) {
                throw new IllegalStateException(targets.size() + " colliders, and " + scene);
            }
            micros.merge(count, rayMicros(engine, targets), Math::min);
            engine.unload(scene);
        }
        boolean met = true;
        for (int count : COUNTS) {
            double allowed =
                    micros.firstEntry().getValue() * Math.log(count) / Math.log(micros.firstKey());
            System.out.printf(
                    "A ray among %d colliders: %.2f us (the logarithm allows %.2f)%n",
                    count, micros.get(count), allowed);
            met &= count == micros.firstKey() || micros.get(count) <= allowed;
        }
        return met;
    }

    private static List<Vector3d> centres(TestEngine engine) {
        return engine
                .space()
                .collisions()
                .orElseThrow()
                .overlaps(
                        new Geometry.Box(),
                        new Vector3d(),
                        new Matrix4x3f().scale(1000),
                        BodyFilter.of(ColliderLayers.PHYSICS))
                .stream()
                .map(body -> new Vector3d(body.matrix().getTranslation(new Vector3f())))
                .toList();
    }

    private static double rayMicros(TestEngine engine, List<Vector3d> targets) {
        var random = new Random(1);
        double[] rounds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            List<Ray> rays = Stream.generate(() -> Ray.amid(targets, random)).limit(RAYS).toList();
            long start = System.nanoTime();
            for (Ray ray : rays) {
                if (!cast(engine, ray.from(), ray.direction())) {
                    throw new IllegalStateException("a ray missed its box");
                }
            }
            rounds[round] = (System.nanoTime() - start) / 1e3 / RAYS;
        }
        // A busy machine only ever adds time.
        return Arrays.stream(rounds).min().orElseThrow();
    }

    private record Ray(Vector3dc from, Vector3dc direction) {
        /**
         * Aims at a random box from 6 m away, so it hits. It starts over the field: most rays at a
         * small one would otherwise come through empty space, and have less to do.
         */
        static Ray amid(List<Vector3d> boxes, Random random) {
            double side = 2 * Math.sqrt(boxes.size());
            while (true) {
                var to =
                        new Vector3d(6, -random.nextDouble(3), 0)
                                .rotateY(random.nextDouble(Math.TAU));
                Vector3d from = boxes.get(random.nextInt(boxes.size())).sub(to, new Vector3d());
                if (Math.min(from.x, from.z) > 1 && Math.max(from.x, from.z) < 1 + side) {
                    return new Ray(from, to);
                }
            }
        }
    }

    private static boolean cast(TestEngine engine, Vector3dc from, Vector3dc direction) {
        return engine.space()
                .collisions()
                .orElseThrow()
                .ray(from, direction, 1000, BodyFilter.of(ColliderLayers.PHYSICS))
                .isPresent();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().skip(values.length / 2).findFirst().orElseThrow();
    }
}
