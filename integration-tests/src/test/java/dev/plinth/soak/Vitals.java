package dev.plinth.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What another JVM holds once its garbage is gone, read from outside it. Linux only.
 *
 * @param twiceLoaded the classes that two loaders hold, as a swapped bundle's would be
 * @param dump all that the JVM said, for whoever looks into a fault
 */
record Vitals(
        Map<Gauge, Double> readings, List<String> twiceLoaded, boolean deadlocked, String dump) {
    private static final int HEAP_MIB = 384;

    /**
     * The heap is of a fixed size and touched in advance, so that the rest of resident memory is
     * native. C2's profiles would grow in Metaspace for hours, and soft references in the heap.
     */
    static final String JVM_FLAGS =
            "-Xms%1$dm -Xmx%1$dm -XX:+AlwaysPreTouch".formatted(HEAP_MIB)
                    + " -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:SoftRefLRUPolicyMSPerMB=0"
                    + " -Dpolyglot.engine.AllowExperimentalOptions=true"
                    + " -Dpolyglot.engine.Compilation=false";

    /** The histogram collects too, and takes what the first one's weak references let go of. */
    private static final String COMMANDS =
            """
            GC.run
            GC.class_histogram
            System.trim_native_heap
            VM.metaspace basic scale=1
            Compiler.codecache
            VM.classloaders show-classes=true fold=false
            Thread.print -l
            """;

    private static final Pattern LOADER = Pattern.compile("\\+-- ");
    private static final Pattern LOADED_CLASS =
            Pattern.compile("(?m)^[ |]+(?:Classes: )?(dev\\.plinth\\.[\\w.$]+)$");
    private static final Pattern FILLER =
            Pattern.compile("(\\d+) +(?:\\[L)?jdk\\.internal\\.vm\\.Filler");
    private static final double MIB = 1 << 20;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    static Vitals of(long pid, Path scratch) throws IOException, InterruptedException {
        String dump = ask(pid, scratch);
        Path proc = Path.of("/proc", Long.toString(pid));
        double resident = number("RssAnon:\\s+(\\d+)", Files.readString(proc.resolve("status")));
        double compiled = number("max_used=(\\d+)Kb", dump);
        // One loader lists a class twice if two threads have raced to define it.
        Map<String, Long> copies =
                LOADER.splitAsStream(dump)
                        .flatMap(
                                loader ->
                                        LOADED_CLASS
                                                .matcher(loader)
                                                .results()
                                                .map(found -> found.group(1))
                                                .distinct())
                        .collect(groupingBy(identity(), counting()));
        return new Vitals(
                Map.of(
                        Gauge.HEAP,
                        liveBytes(dump) / MIB,
                        Gauge.METASPACE,
                        number("Both: +(\\d+) bytes used", dump) / MIB,
                        Gauge.NATIVE,
                        (resident - compiled) / 1024 - HEAP_MIB,
                        Gauge.THREADS,
                        count(proc.resolve("task")),
                        Gauge.HANDLES,
                        count(proc.resolve("fd"))),
                copies.keySet().stream().filter(name -> copies.get(name) > 1).sorted().toList(),
                dump.contains("Java-level deadlock"),
                dump);
    }

    /** A full collection may leave megabytes of dead space, which the histogram lists as filler. */
    static double liveBytes(String histogram) throws IOException {
        return number("(?m)^Total +\\d+ +(\\d+)$", histogram)
                - FILLER.matcher(histogram)
                        .results()
                        .mapToDouble(row -> Double.parseDouble(row.group(1)))
                        .sum();
    }

    private static String ask(long pid, Path scratch) throws IOException, InterruptedException {
        Path commands = Files.writeString(scratch.resolve("jcmd.in"), COMMANDS);
        Path answer = scratch.resolve("jcmd.out");
        Process jcmd =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                                "-J-XX:TieredStopAtLevel=1",
                                "-J-XX:+UseSerialGC",
                                Long.toString(pid),
                                "-f",
                                commands.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(answer.toFile())
                        .start();
        if (!jcmd.waitFor(TIME_LIMIT)) {
            jcmd.destroyForcibly();
            throw new IOException("process " + pid + " does not answer jcmd");
        }
        return new String(Files.readAllBytes(answer), UTF_8);
    }

    private static double number(String pattern, String text) throws IOException {
        Matcher found = Pattern.compile(pattern).matcher(text);
        if (!found.find()) {
            throw new IOException("nothing matches " + pattern + " in:\n" + text);
        }
        return Double.parseDouble(found.group(1));
    }

    private static double count(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return (double) entries.count();
        }
    }
}
