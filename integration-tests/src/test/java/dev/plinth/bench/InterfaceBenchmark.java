package dev.plinth.bench;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * What a React interface of 2,000 elements costs the frame thread, from the script's batch to the
 * submitted frame, when every element changes in every frame and when none does.
 */
final class InterfaceBenchmark {
    private static final double MOST_MILLIS = 4;
    private static final int ELEMENTS = 2000;
    private static final int FRAMES = 400;
    private static final int WARM_UP_FRAMES = 1500;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private InterfaceBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            System.exit(ChildJvm.withoutRasterising(InterfaceBenchmark.class, "measure"));
        }
        double changing;
        try (var engine =
                TestEngine.builder()
                        .scriptEngine("v8")
                        .set("renderer.quality", "low")
                        .set("script.heap-mib", 1024)
                        .tickLimit(WARM_UP_FRAMES + FRAMES + 1L)
                        .output(SessionOptions.Output.OFFSCREEN, new Size(1920, 1080))
                        .start()) {
            engine.space().player().position().set(8, 0, 8);
            double empty = median(engine, FRAMES);
            TestScene scene = engine.load("ui-grid");
            engine.stepUntil(() -> scene.scene().ticks() > 0);
            changing = median(engine, WARM_UP_FRAMES);
            int sheets = engine.space().viewport().sheets().size();
            if (sheets != ELEMENTS) {
                throw new IllegalStateException(
                        sheets + " elements are drawn: " + scene.engineLog());
            }
            System.out.printf("A frame with no scene: %.2f ms of CPU%n", empty);
            System.out.printf(
                    "With %d changing elements: %.2f ms in %d draw calls (target %.0f ms)%n",
                    ELEMENTS, changing, engine.session().stats().drawCalls(), MOST_MILLIS);
            System.out.printf("Once they stand still: %.2f ms%n", median(engine, 10));
        }
        System.exit(changing <= MOST_MILLIS ? 0 : 1);
    }

    /** Processor time, which leaves out the wait for the script. */
    private static double median(TestEngine engine, int warmUp) {
        engine.step(warmUp);
        double[] millis = new double[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            long start = THREADS.getCurrentThreadCpuTime();
            engine.step(1);
            millis[frame] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return millis[FRAMES / 2];
    }
}
