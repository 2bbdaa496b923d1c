package dev.plinth.bench;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import dev.plinth.it.Scenes;
import dev.plinth.it.comms.Client;
import dev.plinth.it.comms.Stranger;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.it.server.Parent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.slf4j.LoggerFactory;

/**
 * 100 distinct idle scenes in one orchestrated server, each in a room of its own, and what its
 * state lines cost once players walk in them. Linux only.
 */
final class ServerBenchmark {
    private static final int SCENES = 100;
    private static final double LEAST_HZ = 29.5;
    private static final double MOST_MB = 2000;
    private static final double MOST_STATE_SHARE = 0.02;
    private static final Duration START_LIMIT = Duration.ofSeconds(75);
    private static final Duration WARM_UP = Duration.ofSeconds(30);
    private static final Duration WINDOW = Duration.ofSeconds(15);
    private static final Duration SAMPLE = Duration.ofMillis(10);

    private ServerBenchmark() {}

    /** The tick of each scene, and the processor time so far. */
    private record Reading(long nanos, List<Long> ticks, long processNanos, long outputNanos) {
        double slowestHzSince(Reading earlier) {
            return IntStream.range(0, ticks.size())
                            .mapToLong(i -> ticks.get(i) - earlier.ticks.get(i))
                            .min()
                            .orElseThrow()
                    * 1e9
                    / (nanos - earlier.nanos);
        }

        double coresSince(Reading earlier) {
            return (processNanos - earlier.processNanos) / (double) (nanos - earlier.nanos);
        }
    }

    public static void main(String[] arguments) throws IOException {
        // The rooms' server is in this process, and would name everyone who comes and goes.
        ((Logger) LoggerFactory.getLogger("dev.plinth.wsroom")).setLevel(Level.WARN);
        boolean met = true;
        for (String engine : arguments.length > 0 ? List.of(arguments) : List.of("v8", "graaljs")) {
            met &= measure(engine) || !engine.equals("v8");
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(String engine) throws IOException {
        String script = Files.readString(Scenes.built("cli-cube").resolve(Deployment.MAIN));
        // The JVM sizes itself as in a container of 2 GB.
        // On GraalJS the scenes live in its heap, which is otherwise a quarter of that.
        String flags =
                "-XX:MaxRAM=2g "
                        + (engine.equals("v8") ? "" : "-XX:MaxRAMPercentage=70 ")
                        + Objects.toString(System.getenv("PLINTH_JAVA_OPTS"), "");
        try (var realm = new LoopbackRealm();
                var players = new Client("Players");
                var rooms = players.serve("dev.plinth.wsroom", 0);
                var parent =
                        new Parent(
                                Map.of("PLINTH_JAVA_OPTS", flags),
                                "--preview",
                                "--realm",
                                realm.url(),
                                "--script-engine",
                                engine)) {
            realm.deploy(new Deployment("Home", 0, 0));
            String room = "ws-room:ws://127.0.0.1:" + rooms.port() + "/";
            long start = System.nanoTime();
            int count = 0;
            for (; count < SCENES && System.nanoTime() - start < START_LIMIT.toNanos(); count++) {
                int i = count;
                // Its first line differs, so that no engine can share the code.
                var scene =
                        new Deployment("Scene " + i, 0, 0)
                                .file(
                                        Deployment.MAIN,
                                        "'use strict'; globalThis.number = " + i + ";" + script);
                parent.add("s" + i, realm.upload(scene), "adapter", room + i);
                if (parent.await(
                                Parent.CONTROL,
                                "s" + i,
                                line -> line.path("type").asText().matches("scene-(live|broken)"))
                        .has("error")) {
                    System.out.printf(
                            "%s: scene %d did not start: %s%n", engine, i + 1, parent.log("s" + i));
                    return false;
                }
            }
            IntStream.range(0, count)
                    .forEach(i -> parent.awaitEvent("s" + i, "scene-room-connected"));
            System.out.printf(
                    "%s: %d scenes are live after %.0f s%n",
                    engine, count, (System.nanoTime() - start) / 1e9);
            LockSupport.parkNanos(WARM_UP.toNanos());
            Reading before = read(parent, count);
            LockSupport.parkNanos(WINDOW.toNanos());
            Reading idle = read(parent, count);
            double peakMb = peakBytes(parent.process.pid()) / 1e6;
            System.out.printf(
                    "%s: the slowest ticks at %.1f Hz (target %.1f), on %.2f cores, in %.0f MB at the peak (target %.0f)%n",
                    engine,
                    idle.slowestHzSince(before),
                    LEAST_HZ,
                    idle.coresSince(before),
                    peakMb,
                    MOST_MB);

            List<Stranger> walkers =
                    IntStream.range(0, count)
                            .mapToObj(i -> players.stranger("Walker " + i).join(room + i))
                            .toList();
            walk(walkers, Duration.ofSeconds(5));
            Reading joined = read(parent, count);
            Path recording = parent.process.directory().resolve("state.jfr");
            jcmd(
                    parent,
                    "JFR.start",
                    "name=state",
                    "settings=none",
                    "+jdk.CPUTimeSample#enabled=true",
                    "+jdk.CPUTimeSample#throttle=" + SAMPLE.toMillis() + "ms",
                    "+jdk.CPUTimeSample#stackTrace=true");
            walk(walkers, WINDOW);
            jcmd(parent, "JFR.stop", "name=state", "filename=" + recording);
            Reading busy = read(parent, count);
            double share =
                    (busy.outputNanos - joined.outputNanos + gatheringNanos(recording))
                            / (double) (busy.processNanos - joined.processNanos);
            System.out.printf(
                    "%s: with a player in %d scenes, %.1f Hz; state lines and all other output take %.2f%% of the CPU (target %.0f%%)%n",
                    engine,
                    count,
                    busy.slowestHzSince(joined),
                    100 * share,
                    100 * MOST_STATE_SHARE);
            if (parent.lines(Parent.STATE, "s0").getLast().path("players").isEmpty()) {
                throw new IllegalStateException("the server has not seen the players");
            }
            return count == SCENES
                    && idle.slowestHzSince(before) >= LEAST_HZ
                    && peakMb <= MOST_MB
                    && share < MOST_STATE_SHARE;
        }
    }

    private static void jcmd(Parent parent, String... words) throws IOException {
        Stream<String> start =
                Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        Long.toString(parent.process.pid()));
        new ProcessBuilder(Stream.concat(start, Stream.of(words)).toList()).start().onExit().join();
    }

    /** The frame thread's part, from samples of its processor time. */
    private static long gatheringNanos(Path recording) throws IOException {
        List<RecordedEvent> samples =
                RecordingFile.readAllEvents(recording).stream()
                        .filter(
                                event ->
                                        event.getStackTrace() != null
                                                && event.getThread() != null
                                                && "main".equals(event.getThread().getJavaName()))
                        .toList();
        if (samples.isEmpty()) {
            throw new IOException("the frame thread was never sampled");
        }
        return samples.stream()
                .filter(
                        sample ->
                                sample.getStackTrace().getFrames().stream()
                                        .anyMatch(
                                                frame ->
                                                        frame.getMethod()
                                                                .getType()
                                                                .getName()
                                                                .endsWith(".StateLines")))
                .mapToLong(sample -> sample.getDuration("samplingPeriod").toNanos())
                .sum();
    }

    private static void walk(List<Stranger> walkers, Duration time) {
        for (int step = 0; step < time.toMillis() / 100; step++) {
            for (Stranger walker : walkers) {
                walker.moveTo(8 + 5 * Math.cos(step / 20.0), 0, 8 + 5 * Math.sin(step / 20.0));
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
    }

    private static Reading read(Parent parent, int count) throws IOException {
        // An unknown scene's error marks the end of this status among those that come by the clock.
        String mark = "mark " + System.nanoTime();
        parent.lines(Parent.CONTROL, mark);
        parent.order("status");
        parent.order("storage-delegation-response", "sceneId", mark);
        long nanos = System.nanoTime();
        long pid = parent.process.pid();
        long cpu =
                ProcessHandle.of(pid)
                        .flatMap(process -> process.info().totalCpuDuration())
                        .orElseThrow()
                        .toNanos();
        long output = outputNanos(pid);
        parent.awaitEvent(mark, "error");
        List<Long> ticks =
                IntStream.range(0, count)
                        .mapToObj(
                                i ->
                                        parent.lines(Parent.CONTROL, "s" + i).stream()
                                                .mapToLong(line -> line.path("tick").asLong())
                                                .max()
                                                .orElseThrow())
                        .toList();
        return new Reading(nanos, ticks, cpu, output);
    }

    private static long outputNanos(long pid) throws IOException {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + pid + "/task"))) {
            for (Path thread : threads.toList()) {
                if (Files.readString(thread.resolve("comm")).startsWith("server output")) {
                    return Long.parseLong(
                            Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
                }
            }
        }
        throw new IOException("the server has no output thread");
    }

    private static long peakBytes(long pid) throws IOException {
        return 1024 * Footprint.status(Long.toString(pid), "VmHWM");
    }
}
