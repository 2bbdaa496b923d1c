package dev.plinth.bench;

import dev.plinth.it.Checkout;
import dev.plinth.it.webspace.Visit;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Whether a document's import grows with its objects, and no faster. */
final class WebspaceBenchmark {
    private static final double MAX_RATIO = 12;
    private static final int WARM_ROUNDS = 3;
    private static final int ROUNDS = 7;
    private static final List<Integer> SIZES = List.of(0, 500, 5000);

    /** Every text differs. A file is shown many times, as in real worlds. */
    private static final List<String> KINDS =
            List.of(
                    "<label style='%s'>Label %d</label>",
                    "<div style='%s'><h1>Page %d</h1><p>With a line of <b>rich</b> text.</p></div>",
                    "<marquee style='%s'>Banner %d</marquee>",
                    "<a style='%s' href='world%d.html'></a>",
                    "<div style='font-family: emoji; %s'>🦀</div>",
                    "<img style='%s' src='dusk.jpg'>",
                    "<model style='%s' type='model/vnd.svox' src='tree.svox'></model>",
                    "<model style='%s' type='model/gltf-binary' src='gem.gltf'></model>");

    private WebspaceBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path folder =
                Files.createTempDirectory(Files.createDirectories(Path.of("target")), "webspace");
        for (String name : List.of("dusk.jpg", "tree.svox", "gem.gltf")) {
            Files.copy(
                    Checkout.root().resolve("examples/webspace/assets").resolve(name),
                    folder.resolve(name));
        }
        double[][] millis = new double[SIZES.size()][WARM_ROUNDS + ROUNDS];
        try (var engine = TestEngine.headless()) {
            for (int round = 0; round < WARM_ROUNDS + ROUNDS; round++) {
                for (int size = 0; size < SIZES.size(); size++) {
                    millis[size][round] = importMillis(engine, folder, SIZES.get(size), round);
                }
            }
        }
        double[] medians =
                Arrays.stream(millis)
                        .mapToDouble(
                                rounds ->
                                        Arrays.stream(rounds)
                                                .skip(WARM_ROUNDS)
                                                .sorted()
                                                .toArray()[ROUNDS / 2])
                        .toArray();
        double ratio = medians[2] / medians[1];
        System.out.printf(
                "No objects: %.0f ms; 500: %.0f ms; 5,000: %.0f ms%n",
                medians[0], medians[1], medians[2]);
        System.out.printf(
                "5,000 take %.1f times as long as 500 (target %.0f), and %.1f times without the empty world's share%n",
                ratio, MAX_RATIO, (medians[2] - medians[0]) / (medians[1] - medians[0]));
        System.exit(ratio <= MAX_RATIO ? 0 : 1);
    }

    /** From the file to the first tick, which waits for every object and every file. */
    private static double importMillis(TestEngine engine, Path folder, int objects, int round)
            throws Exception {
        String body =
                IntStream.range(0, objects)
                        .mapToObj(
                                i ->
                                        KINDS.get(i % KINDS.size())
                                                .formatted(
                                                        "transform: translate3d(%dcm, 300cm, %dcm)"
                                                                .formatted(
                                                                        i % 70 * 90 - 3100,
                                                                        i / 70 * 90 - 3100),
                                                        i + objects * round))
                        .collect(Collectors.joining("\n"));
        Path file =
                Files.writeString(
                        folder.resolve(objects + ".html"),
                        Visit.html(body, "environment.terrain.type", "flat"));
        System.gc();
        long start = System.nanoTime();
        TestScene scene = Visit.begin(engine, file.toString()).scene();
        engine.stepUntil(() -> scene.scene().ticks() > 0);
        double millis = (System.nanoTime() - start) / 1e6;
        if (scene.scene().stats().entities() < objects || !scene.engineLog().isEmpty()) {
            throw new IllegalStateException("the import is not whole: " + scene);
        }
        engine.unload(scene);
        return millis;
    }
}
