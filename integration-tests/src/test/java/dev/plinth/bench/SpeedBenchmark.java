package dev.plinth.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.bench.Figure.Result;
import dev.plinth.bench.Subject.Tick;
import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.launcher.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Whole processes of bin/plinth, beside the same bundle on bare Node. Arguments choose among the
 * engines and the parts.
 */
final class SpeedBenchmark {
    private static final String NODE = "node";
    private static final List<String> ENGINES = List.of("v8", "graaljs");
    private static final List<String> PARTS = List.of("tick", "launch", "pace", "idle");

    private static final int LAUNCHES = 9;
    private static final int MAX_DRAW_CALLS = 10;
    private static final Duration WINDOW = Duration.ofSeconds(10);
    private static final Duration IDLE_WARM_UP = Duration.ofSeconds(30);

    /** The period of the collections that an idle JVM makes. */
    private static final Duration IDLE_WINDOW = Duration.ofSeconds(15);

    /** A rate holds once this many spans of 30 ticks in a row have kept it. */
    private static final int STEADY_SPANS = 5;

    private static final double LEAST_HERTZ = 29;
    private static final double PACE_PATIENCE_SECONDS = 90;

    private final Path folder;
    private final List<String> engines;
    private final List<Result> results = new ArrayList<>();
    private boolean fewDrawCalls = true;

    private SpeedBenchmark(Path folder, List<String> engines) {
        this.folder = folder;
        this.engines = engines;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var choice = new Choice(arguments, ENGINES, PARTS);
        var run =
                new SpeedBenchmark(
                        Files.createTempDirectory("plinth-speed"), choice.among(ENGINES));
        try {
            for (String part : choice.among(PARTS)) {
                System.out.println("Measuring: " + part);
                switch (part) {
                    case "tick" -> run.tick();
                    case "launch" -> run.launch();
                    case "pace" -> run.pace();
                    default -> run.idle();
                }
                // After each, so that a run that is cut short keeps what it has.
                SpeedReport.write(run.results);
            }
        } finally {
            Folders.delete(run.folder);
        }
        System.out.print(SpeedReport.table(run.results));
        System.exit(run.fewDrawCalls && run.results.stream().allMatch(Result::met) ? 0 : 1);
    }

    private void tick() throws IOException, InterruptedException {
        Path scene = Cubes.scene(2000, folder.resolve("tick"));
        double node;
        try (var subject = new Subject(ScriptAlone.command(NODE, scene, Integer.MAX_VALUE))) {
            node = subject.cpuMillisPerTick(Duration.ofSeconds(5), WINDOW);
        }
        Path stats = folder.resolve("stats.json");
        for (String engine : engines) {
            var warmUp = Duration.ofSeconds(engine.equals("v8") ? 10 : 45);
            try (var subject =
                    new Subject(plinth(engine, scene, "--fixed-step=1/30", "--stats=" + stats))) {
                results.add(
                        new Result(
                                Figure.TICK,
                                engine,
                                subject.cpuMillisPerTick(warmUp, WINDOW),
                                node));
            }
            results.add(
                    new Result(
                            Figure.SHARE,
                            engine,
                            read(stats).requiredAt("/scenes/0/hostMs/p50").asDouble(),
                            node));
        }
        countDrawCalls(scene, stats);
    }

    private void countDrawCalls(Path scene, Path stats) throws IOException, InterruptedException {
        Process drawing =
                plinth(
                                "v8",
                                scene,
                                "--ticks=3",
                                "--camera=8,12,-6",
                                "--look-at=8,1,8",
                                "--screenshot=" + folder.resolve("cubes.png"),
                                "--stats=" + stats)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
        if (drawing.waitFor() != 0) {
            throw new IOException("the cubes were not drawn");
        }
        int drawCalls = read(stats).requiredAt("/frames/drawCalls").asInt();
        System.out.printf("The cubes take %d draw calls (target %d)%n", drawCalls, MAX_DRAW_CALLS);
        fewDrawCalls = drawCalls <= MAX_DRAW_CALLS;
    }

    private void launch() throws IOException, InterruptedException {
        // The build keeps a cache until lib/ changes, by when it may lack many bundles' classes.
        if (new ProcessBuilder(program(), "--make-cache").inheritIO().start().waitFor() != 0) {
            throw new IOException("no cache was made");
        }
        Path scene = Scenes.built("idle");
        for (String engine : engines) {
            double[] plinth = new double[LAUNCHES];
            double[] node = new double[LAUNCHES];
            // In turns, since a shared machine's speed drifts.
            for (int i = 0; i < LAUNCHES; i++) {
                node[i] = secondsToFirstTick(NODE, scene);
                plinth[i] = secondsToFirstTick(engine, scene);
            }
            results.add(new Result(Figure.LAUNCH, engine, median(plinth), median(node)));
        }
    }

    private double secondsToFirstTick(String runner, Path scene)
            throws IOException, InterruptedException {
        try (Subject subject = inRealTime(runner, scene)) {
            return subject.next().seconds();
        }
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    private void pace() throws IOException, InterruptedException {
        Path scene = Cubes.scene(1000, folder.resolve("pace"));
        double node = secondsUntilSteady(NODE, scene);
        for (String engine : engines) {
            results.add(new Result(Figure.PACE, engine, secondsUntilSteady(engine, scene), node));
        }
    }

    /** From the first tick. */
    private double secondsUntilSteady(String runner, Path scene)
            throws IOException, InterruptedException {
        try (Subject subject = inRealTime(runner, scene)) {
            Tick first = subject.next();
            Tick steadyFrom = first;
            Tick last = first;
            int spans = 0;
            while (spans < STEADY_SPANS && steadyFrom.seconds() < PACE_PATIENCE_SECONDS) {
                Tick tick = subject.next();
                spans = tick.hertzSince(last) >= LEAST_HERTZ ? spans + 1 : 0;
                steadyFrom = spans == 0 ? tick : steadyFrom;
                last = tick;
            }
            return steadyFrom.seconds() - first.seconds();
        }
    }

    private void idle() throws IOException, InterruptedException {
        Rest node = rest(NODE);
        for (String engine : engines) {
            Rest rest = rest(engine);
            results.add(new Result(Figure.MEMORY, engine, rest.megabytes, node.megabytes));
            results.add(new Result(Figure.IDLE, engine, rest.millis, node.millis));
        }
    }

    private record Rest(double millis, double megabytes) {}

    private Rest rest(String runner) throws IOException, InterruptedException {
        try (Subject subject = inRealTime(runner, Scenes.built("idle"))) {
            return new Rest(
                    subject.cpuMillisPerTick(IDLE_WARM_UP, IDLE_WINDOW),
                    subject.residentMegabytes());
        }
    }

    private Subject inRealTime(String runner, Path scene) throws IOException {
        if (!runner.equals(NODE)) {
            return new Subject(plinth(runner, scene));
        }
        ProcessBuilder node = ScriptAlone.command(NODE, scene, Integer.MAX_VALUE);
        node.command().add("30");
        return new Subject(node);
    }

    private ProcessBuilder plinth(String engine, Path scene, String... options) {
        var builder =
                new ProcessBuilder(
                        program(),
                        "run",
                        scene.toString(),
                        "--offline",
                        "--headless",
                        "--script-engine=" + engine);
        Collections.addAll(builder.command(), options);
        builder.environment().put("PLINTH_HOME", folder.resolve("home").toString());
        return builder;
    }

    private static String program() {
        return Checkout.dist().resolve("bin/plinth").toString();
    }

    private static JsonNode read(Path stats) throws IOException {
        return new ObjectMapper().readTree(stats.toFile());
    }
}
