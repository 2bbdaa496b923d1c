package dev.plinth.bench;

import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The time from saving a source file under {@code plinth module dev} to the new code running. */
final class ModuleDevBenchmark {
    private static final int WARM_UP = 3;
    private static final int ROUNDS = 10;
    private static final long MAX_MILLIS = 1000;

    private ModuleDevBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        boolean met;
        try (var scaffold = Plinth.start("module", "new", "greeter", "--kind", "system")) {
            scaffold.awaitExit();
            Path greeter = scaffold.directory().resolve("greeter");
            Path spin = scaffold.directory().resolve("spin");
            Plinth.run("module", "new", spin, "--kind", "component");
            // A call in each tick, so that the scene adds no wait of its own.
            edit(greeter.resolve("scene/src/index.ts"), "secondsLeft = 1", "secondsLeft = 0");

            met =
                    measure(
                            "A system module",
                            greeter,
                            "Hello",
                            round -> {
                                edit(
                                        greeter.resolve(
                                                "src/main/java/com/example/greeter/GreeterModule.java"),
                                        "Hello\\d*,",
                                        "Hello" + round + ",");
                                return "Hello" + round + ",";
                            });
            Path system = spin.resolve("src/main/java/com/example/spin/SpinSystem.java");
            Save component =
                    round -> {
                        edit(system, "a second\\d*", "a second" + round + "0");
                        return "a second" + round + "0";
                    };
            met &= measure("A component", spin, "degrees a second", component);
            met &=
                    measure(
                            "A component and its .proto",
                            spin,
                            "degrees a second",
                            round -> {
                                edit(
                                        spin.resolve("src/main/proto/spin.proto"),
                                        "}",
                                        "bool extra%d = %d;\n}".formatted(round, round + 1));
                                return component.make(round + 100);
                            });
        }
        System.exit(met ? 0 : 1);
    }

    private interface Save {
        /** Returns what the new code will print. */
        String make(int round) throws IOException;
    }

    private static boolean measure(String what, Path project, String ready, Save save)
            throws IOException {
        var millis = new ArrayList<Long>();
        try (var dev = Plinth.start("module", "dev", project, "--headless")) {
            dev.awaitLine(ready);
            for (int round = 1; round <= WARM_UP + ROUNDS; round++) {
                long start = System.nanoTime();
                dev.awaitLine(save.make(round));
                millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
        }
        List<Long> warm = millis.stream().skip(WARM_UP).sorted().toList();
        System.out.printf(
                "%s: first save %d ms; once warm, median %d ms, slowest %d ms (target %d)%n",
                what, millis.getFirst(), warm.get(ROUNDS / 2), warm.getLast(), MAX_MILLIS);
        return warm.getLast() <= MAX_MILLIS;
    }

    private static void edit(Path file, String pattern, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
    }
}
