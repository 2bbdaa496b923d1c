package dev.plinth.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.HealthCheck;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth doctor}: runs each {@link HealthCheck}, and says how to mend what it finds. */
final class DoctorCommand implements ParsedCommand.Action {
    static final String SUMMARY =
            "Try Vulkan, the display, audio and the JIT, and say how to mend each";

    private final Toolbox tools;
    private final List<String> commandLine;

    @Parameters(paramLabel = "CHECK", description = "Run only these checks")
    List<String> wanted = new ArrayList<>();

    @Option(names = "--json", description = "Print a JSON array")
    boolean json;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Fail a check that takes longer; 120 unless given")
    int timeout = 120;

    @Option(names = Probe.FLAG, hidden = true, arity = "2")
    List<String> probe = new ArrayList<>();

    /** Takes all of the process's arguments, so that each probe has its bundles and settings. */
    DoctorCommand(Toolbox tools, List<String> commandLine) {
        this.tools = tools;
        this.commandLine = commandLine;
    }

    @Override
    public int execute() {
        if (!probe.isEmpty()) {
            return Probe.answer(named(probe.getFirst()), Path.of(probe.getLast()));
        }
        if (timeout < 1) {
            throw new UsageException("--timeout takes a number of seconds above zero");
        }
        List<HealthCheck> checks =
                wanted.isEmpty()
                        ? installed()
                        : wanted.stream().distinct().map(this::named).toList();
        var runner =
                new Probe(commandLine, Duration.ofSeconds(timeout), tools.settings().cacheFolder());
        int width = checks.stream().mapToInt(check -> check.name().length()).max().orElse(1);
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        boolean healthy = true;
        try (var pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            for (CompletableFuture<Diagnosis> pending :
                    checks.stream()
                            .map(
                                    check ->
                                            CompletableFuture.supplyAsync(
                                                    () -> runner.run(check), pool))
                            .toList()) {
                Diagnosis diagnosis = pending.join();
                healthy &= !diagnosis.state().equals(Diagnosis.FAILED);
                rows.add(diagnosis.json());
                if (!json) {
                    tools.terminal().print(diagnosis.text(width));
                }
            }
        }
        if (json) {
            tools.terminal().print(rows.toPrettyString());
        }
        return healthy ? Command.SUCCESS : Command.FAILURE;
    }

    private List<HealthCheck> installed() {
        return tools.services().all(HealthCheck.class).stream()
                .sorted(Comparator.comparing(HealthCheck::name))
                .toList();
    }

    private HealthCheck named(String name) {
        return installed().stream()
                .filter(check -> check.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(
                        () ->
                                new UsageException(
                                        "No check is called \"%s\". Installed: %s"
                                                .formatted(
                                                        name,
                                                        installed().stream()
                                                                .map(HealthCheck::name)
                                                                .collect(
                                                                        Collectors.joining(
                                                                                ", ")))));
    }
}
