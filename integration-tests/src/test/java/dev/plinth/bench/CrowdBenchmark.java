package dev.plinth.bench;

import dev.plinth.api.comms.Crowd;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.it.comms.Client;
import dev.plinth.it.comms.Stranger;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** What 200 players who walk in one scene add to a frame, without drawing. */
final class CrowdBenchmark {
    private static final int PLAYERS = 200;
    private static final double MAX_MILLIS = 1;
    private static final int FRAMES = 1500;
    private static final int FRAMES_PER_MOVEMENT = 3;
    private static final String ROOM = "loopback:crowd";
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private CrowdBenchmark() {}

    public static void main(String[] arguments) {
        double added;
        try (var client = new Client("Host").enter(ROOM)) {
            Cost alone = measure(client, List.of());
            List<Stranger> crowd =
                    IntStream.range(0, PLAYERS)
                            .mapToObj(i -> client.stranger("Walker " + i).join(ROOM))
                            .toList();
            Cost crowded = measure(client, crowd);
            long seen =
                    client.log("Walker").stream().filter(line -> line.endsWith("enters")).count();
            long moving =
                    Crowd.of(client.engine.space()).avatars().stream()
                            .filter(avatar -> avatar.velocity().length() > 0.5)
                            .count();
            if (seen != PLAYERS || moving != PLAYERS) {
                throw new IllegalStateException(
                        "the scene saw " + seen + " players, and " + moving + " are moving");
            }
            added = crowded.meanMillis() - alone.meanMillis();
            System.out.printf(
                    "The frame thread: %.3f ms alone, %.3f ms with %d players (99th percentile %.3f ms)%n",
                    alone.meanMillis(), crowded.meanMillis(), PLAYERS, crowded.p99Millis());
            System.out.printf("They add %.3f ms a frame (target %.0f ms)%n", added, MAX_MILLIS);
        }
        System.exit(added <= MAX_MILLIS ? 0 : 1);
    }

    /** Moves those whose turn it is in this frame. */
    static void walk(Client client, List<Stranger> crowd, int frame) {
        for (int i = frame % FRAMES_PER_MOVEMENT; i < crowd.size(); i += FRAMES_PER_MOVEMENT) {
            double radius = 2 + 5.0 * i / crowd.size();
            double angle = i + frame * 0.05 / radius;
            crowd.get(i)
                    .moveTo(
                            8 + radius * Math.cos(angle),
                            0,
                            8 + radius * Math.sin(angle),
                            client.address());
        }
    }

    private record Cost(double meanMillis, double p99Millis) {}

    /** Processor time, which leaves out the wait for the script. The first half only warms up. */
    private static Cost measure(Client client, List<Stranger> crowd) {
        double[] millis = new double[2 * FRAMES];
        for (int frame = 0; frame < millis.length; frame++) {
            walk(client, crowd, frame);
            long start = THREADS.getCurrentThreadCpuTime();
            client.engine.step(1);
            // Physics does its work only when it is asked something, as the player asks it in each
            // frame.
            var _ =
                    client.engine
                            .space()
                            .collisions()
                            .flatMap(
                                    collisions ->
                                            collisions.ray(
                                                    new Vector3d(0, 1, 8),
                                                    new Vector3d(1, 0, 0),
                                                    16,
                                                    BodyFilter.of(ColliderLayers.PLAYER)));
            millis[frame] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
        }
        double[] kept = Arrays.stream(millis, FRAMES, millis.length).sorted().toArray();
        return new Cost(Arrays.stream(kept).average().orElseThrow(), kept[FRAMES * 99 / 100]);
    }
}
