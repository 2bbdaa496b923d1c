package dev.plinth.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The distribution's bin/plinth as a process: offline, on V8, with no display and a home folder of
 * its own, unless the environment given says otherwise. An empty value unsets a variable. Arguments
 * are taken as their {@code toString()}. The system property {@code plinth.java-opts} adds JVM
 * flags.
 */
public final class Plinth implements AutoCloseable {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(180);
    private static final Duration POLL = Duration.ofMillis(10);

    private final TempFolder folder = TempFolder.create();
    private final Process process;

    /** A finished process: its exit status, standard output and standard error. */
    public record Result(int exit, String out, String err) {}

    private Plinth(Path program, Map<String, String> environment, Object... arguments) {
        var command = Stream.concat(Stream.of(program), Stream.of(arguments)).map(Object::toString);
        var builder =
                new ProcessBuilder(command.toList())
                        .directory(folder.path().toFile())
                        .redirectOutput(folder.path().resolve("stdout").toFile())
                        .redirectError(folder.path().resolve("stderr").toFile());
        Map<String, String> variables = builder.environment();
        variables.keySet().removeIf(name -> name.matches("PLINTH_(?!LOG$).*|(WAYLAND_)?DISPLAY"));
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("PLINTH_HOME", folder.path().resolve("home").toString());
        // What --offline sets, in a form that leaves the arguments as the test wrote them.
        variables.put("PLINTH_NETWORK_OFFLINE", "true");
        variables.put("PLINTH_SCRIPT_ENGINE", TestEngine.DEFAULT_SCRIPT_ENGINE);
        variables.put("PLINTH_JAVA_OPTS", System.getProperty("plinth.java-opts", ""));
        variables.putAll(environment);
        environment.keySet().forEach(name -> variables.remove(name, ""));
        process = Unchecked.get(builder::start);
    }

    /** Runs to the end, in a temporary working directory that is gone on return. */
    public static Result run(Object... arguments) {
        return run(Map.of(), arguments);
    }

    public static Result run(Map<String, String> environment, Object... arguments) {
        try (var plinth = start(environment, arguments)) {
            return plinth.awaitExit();
        }
    }

    public static Plinth start(Object... arguments) {
        return start(Map.of(), arguments);
    }

    public static Plinth start(Map<String, String> environment, Object... arguments) {
        return startProgram(
                TestProject.current().installation().resolve("bin/plinth"), environment, arguments);
    }

    /** Starts another program in the same way, such as the launcher of another installation. */
    public static Plinth startProgram(
            Path program, Map<String, String> environment, Object... arguments) {
        var plinth = new Plinth(program, environment, arguments);
        plinth.closeInput();
        return plinth;
    }

    /** As {@link #start(Map, Object...)}, but standard input stays open for {@link #tell}. */
    public static Plinth converse(Map<String, String> environment, Object... arguments) {
        return new Plinth(
                TestProject.current().installation().resolve("bin/plinth"), environment, arguments);
    }

    /** Writes a line to standard input. */
    public void tell(String line) {
        Unchecked.run(() -> process.outputWriter(UTF_8).append(line).append('\n').flush());
    }

    /** Ends standard input. */
    public void closeInput() {
        Unchecked.run(process.getOutputStream()::close);
    }

    public String out() {
        return read("stdout");
    }

    public String err() {
        return read("stderr");
    }

    public long pid() {
        return process.pid();
    }

    /** The process's working directory, until it is closed. */
    public Path directory() {
        return folder.path();
    }

    /** Returns the first line, of either stream, that holds this text. */
    public String awaitLine(String text) {
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        while (true) {
            boolean ended = Unchecked.get(() -> process.waitFor(POLL));
            var found =
                    Stream.of(out(), err())
                            .flatMap(
                                    all ->
                                            (ended
                                                            ? all
                                                            : all.substring(
                                                                    0, all.lastIndexOf('\n') + 1))
                                                    .lines())
                            .filter(line -> line.contains(text))
                            .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            if (ended || System.nanoTime() > deadline) {
                throw failure("No line holds \"" + text + "\"");
            }
        }
    }

    public Result awaitExit() {
        if (!Unchecked.get(() -> process.waitFor(TIME_LIMIT))) {
            throw failure("Still running after " + TIME_LIMIT.toSeconds() + " s");
        }
        return new Result(process.exitValue(), out(), err());
    }

    /** Sends a signal such as INT or TERM. A build run in a shell's background ignores INT. */
    public void signal(String name) {
        Unchecked.run(
                () ->
                        new ProcessBuilder(
                                        "sh",
                                        "-c",
                                        "kill -s \"$0\" \"$1\"",
                                        name,
                                        String.valueOf(pid()))
                                .start()
                                .waitFor());
    }

    /** Ends the process if it still runs. */
    @Override
    public void close() {
        process.destroy();
        try (folder) {
            Unchecked.run(() -> process.waitFor(Duration.ofSeconds(10)));
        } finally {
            process.destroyForcibly();
        }
    }

    private String read(String stream) {
        return new String(
                Unchecked.get(() -> Files.readAllBytes(folder.path().resolve(stream))), UTF_8);
    }

    private AssertionError failure(String problem) {
        return new AssertionError(
                problem + "\nstandard output:\n" + out() + "standard error:\n" + err());
    }
}
