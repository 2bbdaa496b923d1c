package dev.plinth.bench;

import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/**
 * A plaza of 1,300 models, 100 of them skinned, and 64 lights: the CPU time that preparing a frame
 * takes, the same with ten times the static models, and whole frames at each quality.
 */
final class PlazaBenchmark {
    private static final int PROPS = 1200;
    private static final double MOST_MILLIS = 2;
    private static final double MOST_GROWTH = 2;
    private static final int WARM_UP_FRAMES = 1500;
    private static final int FRAMES = 100;

    /** The frame thread's work is the same at any size, and a software driver's is far less. */
    private static final Size TINY = new Size(64, 36);

    private static final Size FULL_HD = new Size(1920, 1080);
    private static final Duration TIME_PER_QUALITY = Duration.ofSeconds(4);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private PlazaBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) {
            System.exit(prepare() ? 0 : 1);
        }
        int status = ChildJvm.withoutRasterising(PlazaBenchmark.class, "prepare");
        try (var engine = TestEngine.headless()) {
            load(engine, PROPS);
            for (String quality : List.of("low", "medium", "high", "ultra")) {
                System.out.printf(
                        "A whole frame at %s, %s: %.1f ms%n",
                        FULL_HD, quality, wholeFrame(engine, quality));
            }
        }
        System.exit(status);
    }

    private static boolean prepare() throws IOException, RenderException {
        // The SDK keeps a buffer of 10 kB for each component that it has sent.
        try (var engine = TestEngine.builder().set("script.heap-mib", 1024).start()) {
            TestScene scene = load(engine, PROPS);
            double plain = preparing(engine, WARM_UP_FRAMES);
            System.out.printf(
                    "Preparing a frame: %.2f ms of CPU (target %.0f)%n", plain, MOST_MILLIS);
            engine.unload(scene);
            load(engine, 10 * PROPS);
            double crowded = preparing(engine, 10);
            System.out.printf(
                    "With ten times the static models: %.2f ms, or %.2f times as much (target %.0f)%n",
                    crowded, crowded / plain, MOST_GROWTH);
            return plain <= MOST_MILLIS && crowded <= MOST_GROWTH * plain;
        }
    }

    private static TestScene load(TestEngine engine, int props) throws IOException {
        Path folder = Scenes.copy("plaza", engine.home().resolve("plaza" + props));
        PlazaModels.write(folder, engine.service(PngEncoder.class));
        Files.writeString(folder.resolve("props.txt"), String.valueOf(props));
        TestScene scene = engine.load(folder);
        engine.stepUntil(() -> scene.log().contains("built"));
        engine.step(5);
        int[] drawables = {0};
        view(engine).forEachDrawable((_, _, _, _) -> drawables[0]++);
        if (drawables[0] < 2 * props + 101) {
            throw new IOException(
                    "The plaza has only " + drawables[0] + " drawables: " + scene.engineLog());
        }
        return scene;
    }

    /** The median, at the highest quality, of all that the frame thread does to draw. */
    private static double preparing(TestEngine engine, int warmUp) throws RenderException {
        double[] millis = new double[FRAMES];
        try (Display display = open(engine, "ultra", TINY)) {
            for (int frame = -warmUp; frame < FRAMES; frame++) {
                advance(engine, frame);
                long start = THREADS.getCurrentThreadCpuTime();
                display.draw(view(engine));
                millis[Math.max(0, frame)] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
            }
        }
        Arrays.sort(millis);
        return millis[FRAMES / 2];
    }

    private static double wholeFrame(TestEngine engine, String quality) throws RenderException {
        try (Display display = open(engine, quality, FULL_HD)) {
            for (int frame = 0; frame < 4; frame++) {
                advance(engine, frame);
                display.draw(view(engine));
            }
            long start = System.nanoTime();
            int frames = 0;
            while (System.nanoTime() - start < TIME_PER_QUALITY.toNanos()) {
                advance(engine, frames++);
                display.draw(view(engine));
            }
            return (System.nanoTime() - start) / 1e6 / frames;
        }
    }

    /** The dancers move, and the camera sways at the plaza's edge, with most of it in view. */
    private static void advance(TestEngine engine, int frame) {
        engine.step(1);
        engine.space().camera().position().set(48 + 4 * Math.sin(frame / 20.0), 6, 2);
        engine.space().camera().lookAt(new Vector3d(48, 0, 40));
    }

    private static Display open(TestEngine engine, String quality, Size size)
            throws RenderException {
        engine.service(Settings.class).override("renderer.quality", quality);
        return engine.service(Renderer.class).openOffscreen(size);
    }

    private static View view(TestEngine engine) {
        return (View) engine.space();
    }
}
