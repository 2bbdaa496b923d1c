package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.HealthCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a check in a second Plinth, which has this one's flags. A check passes only if that process
 * both reports so and ends well, since a driver may crash at any point, even as it is unloaded.
 */
record Probe(List<String> commandLine, Duration limit, Path cacheFolder) {
    /** Makes {@code doctor} the second process. It takes the check, and the file for the result. */
    static final String FLAG = "--probe";

    private static final Logger LOG = LoggerFactory.getLogger(Probe.class);

    /** The second process's part. */
    static int answer(HealthCheck check, Path result) {
        // Nobody else would end a check that hangs.
        ProcessHandle.current()
                .parent()
                .ifPresent(
                        parent -> {
                            var _ = parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
                        });
        try {
            Files.writeString(result, examine(check).json().toString());
            return Command.SUCCESS;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Diagnosis examine(HealthCheck check) {
        try {
            return Diagnosis.of(check, check.examine());
        } catch (Throwable fault) {
            return Diagnosis.failed(
                    check, Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
        }
    }

    Diagnosis run(HealthCheck check) {
        try {
            Path scratch = Files.createTempDirectory("plinth-doctor-");
            try {
                return run(check, scratch);
            } finally {
                delete(scratch);
            }
        } catch (IOException | InterruptedException e) {
            return Diagnosis.failed(check, "The check could not be run: " + e);
        }
    }

    private Diagnosis run(HealthCheck check, Path scratch)
            throws IOException, InterruptedException {
        Path result = scratch.resolve("result.json");
        Path output = scratch.resolve("output");
        Path crashLog = scratch.resolve("crash.log");
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        Collections.addAll(
                command,
                "-XX:ErrorFile=" + crashLog,
                "-XX:-CreateCoredumpOnCrash",
                "-Djava.io.tmpdir=" + scratch,
                "--class-path=" + System.getProperty("java.class.path"),
                "dev.plinth.launcher.Main");
        commandLine.stream().filter(not("--"::equals)).forEach(command::add);
        Collections.addAll(command, FLAG, check.name(), result.toString());
        Process process =
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start();
        process.getOutputStream().close();
        if (!process.waitFor(limit)) {
            process.destroyForcibly().waitFor();
            return Diagnosis.failed(check, "It hung: no answer in " + limit.toSeconds() + " s");
        }
        if (Files.exists(crashLog)) {
            return Diagnosis.failed(check, crash(check, crashLog));
        }
        if (process.exitValue() != 0 || Files.notExists(result)) {
            String lastWords = lines(output).reduce("", (_, later) -> ": " + later);
            return Diagnosis.failed(
                    check, "It ended its process with status " + process.exitValue() + lastWords);
        }
        return Diagnosis.of(new ObjectMapper().readTree(result.toFile()));
    }

    /** Names the library that the JVM's log blames, and keeps that log. */
    private String crash(HealthCheck check, Path log) throws IOException {
        String place =
                lines(log)
                        .dropWhile(not("# Problematic frame:"::equals))
                        .skip(1)
                        .findFirst()
                        .map(frame -> " in " + frame.replaceFirst("^#\\s*\\w\\s+", "").strip())
                        .orElse("");
        Path kept = cacheFolder.resolve("crash-" + check.name().replaceAll("\\W", "-") + ".log");
        try {
            Files.createDirectories(cacheFolder);
            Files.copy(log, kept, StandardCopyOption.REPLACE_EXISTING);
            return "It crashed" + place + "; the log is " + kept;
        } catch (IOException _) {
            return "It crashed" + place;
        }
    }

    private static Stream<String> lines(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).lines().filter(not(String::isBlank));
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            LOG.debug("{} was not deleted", folder, e);
        }
    }
}
