package dev.plinth.bench;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The time from writing a jar to its taking over, under a scene that runs in real time. */
final class SwapBenchmark {
    private static final int ROUNDS = 10;
    private static final long MAX_MILLIS = 1000;
    private static final List<String> BUNDLES =
            List.of("dev.plinth.component.billboard", "dev.plinth.system.user-identity");

    private SwapBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var millis = new ArrayList<Long>();
        try (var plinth =
                Plinth.start(
                        "run",
                        Scenes.built("harness-counter"),
                        "--offline",
                        "--headless",
                        "--modules",
                        ".")) {
            plinth.awaitLine("tick 3");
            for (int round = 1; round <= ROUNDS; round++) {
                for (String bundle : BUNDLES) {
                    millis.add(swap(plinth, bundle, round));
                }
            }
        }
        millis.sort(null);
        System.out.printf(
                "%d swaps: median %d ms, slowest %d ms (target %d)%n",
                millis.size(), millis.get(millis.size() / 2), millis.getLast(), MAX_MILLIS);
        System.exit(millis.getLast() <= MAX_MILLIS ? 0 : 1);
    }

    private static long swap(Plinth plinth, String bundle, int round)
            throws IOException, InterruptedException {
        byte[] jar = Files.readAllBytes(Shipped.jar(bundle));
        long start = System.nanoTime();
        Files.write(plinth.directory().resolve(bundle + ".jar"), jar);
        while (plinth.err().lines().filter(line -> line.contains("swapped " + bundle)).count()
                < round) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(30)) {
                throw new IOException(bundle + " was not swapped:\n" + plinth.err());
            }
            Thread.sleep(2);
        }
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
