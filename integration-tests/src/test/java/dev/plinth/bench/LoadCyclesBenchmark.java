package dev.plinth.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;

/**
 * What a small SDK scene costs on each script engine, and whether 200 loads and unloads leave
 * anything behind. Each engine gets a JVM of its own.
 */
final class LoadCyclesBenchmark {
    private static final String SCENE = "harness-counter";
    private static final int WARM_UP = 100;
    private static final int CYCLES = 200;
    private static final int SIDE_BY_SIDE = 20;

    /** What the JVM's compilers may add. Keeping one scene in ten would pass it. */
    private static final Footprint MAX_GROWTH = new Footprint(4, 10, 40);

    private LoadCyclesBenchmark() {}

    public static void main(String[] arguments)
            throws IOException, InterruptedException, JMException {
        boolean flat = true;
        if (arguments.length > 0) {
            flat = cycle(arguments[0]);
        } else {
            for (String engine : List.of("graaljs", "v8")) {
                System.out.printf(
                        "%s: first tick %.1f s after launch%n", engine, firstTickSeconds(engine));
                flat &= ChildJvm.withFixedHeap(LoadCyclesBenchmark.class, engine);
            }
        }
        System.exit(flat ? 0 : 1);
    }

    private static double firstTickSeconds(String engine) throws IOException {
        try (var plinth =
                Plinth.start(
                        "run",
                        Scenes.built(SCENE),
                        "--headless",
                        "--ticks",
                        1,
                        "--script-engine",
                        engine,
                        "--stats",
                        "stats.json")) {
            Plinth.Result result = plinth.awaitExit();
            if (result.exit() != 0) {
                throw new IOException(result.err());
            }
            return new ObjectMapper()
                            .readTree(plinth.directory().resolve("stats.json").toFile())
                            .get("firstTickMs")
                            .asDouble()
                    / 1e3;
        }
    }

    private static boolean cycle(String name) throws IOException, JMException {
        try (var engine = TestEngine.builder().scriptEngine(name).start()) {
            SceneDefinition scene = engine.definition(SCENE);
            loadAndUnload(engine, scene, WARM_UP);
            Footprint before = Footprint.measure();
            long start = System.nanoTime();
            loadAndUnload(engine, scene, CYCLES);
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            Footprint growth = Footprint.measure().minus(before);
            System.out.printf(
                    "%s: %d cycles of %d ms, from %s, added %s (target %s)%n",
                    name, CYCLES, millis / CYCLES, before, growth, MAX_GROWTH);

            load(engine, scene);
            Footprint one = Footprint.measure();
            for (int i = 0; i < SIDE_BY_SIDE; i++) {
                load(engine, scene);
            }
            System.out.printf(
                    "%s: %d more copies at once add %s%n",
                    name, SIDE_BY_SIDE, Footprint.measure().minus(one));
            return growth.within(MAX_GROWTH);
        }
    }

    private static void loadAndUnload(TestEngine engine, SceneDefinition scene, int times) {
        for (int i = 0; i < times; i++) {
            engine.unload(load(engine, scene));
        }
    }

    private static TestScene load(TestEngine engine, SceneDefinition definition) {
        TestScene scene = engine.load(definition);
        engine.stepUntil(() -> scene.scene().ticks() >= 3);
        return scene;
    }
}
