package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.host.text.Clean;
import dev.plinth.host.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** One server process and its pipes. The supervisor's lock guards it, and no method blocks. */
final class Server {
    private static final int MAX_UNSENT_ORDERS = 4096;
    private static final int MAX_SAID = 2000;
    private static final byte[] END = {};
    private static final Duration STATUS_PERIOD = Duration.ofSeconds(5);

    /** A JVM's start on a busy machine. */
    private static final Duration FIRST_WORD = Duration.ofSeconds(120);

    private static final Duration EXIT_LIMIT = Duration.ofSeconds(5);

    /** So that a scene which is deployed anew finds its process still there. */
    private static final Duration IDLE_LIMIT = Duration.ofSeconds(2);

    final int number;

    /** Scenes of one group may share it. */
    final String group;

    /** Scenes whose removal it has yet to confirm. What it says of them is about their last run. */
    final Set<String> leaving = new HashSet<>();

    private final Process process;
    private final Duration silence;
    private final Console console;
    private final Instant started = Instant.now();
    private final BlockingQueue<byte[]> orders = new LinkedBlockingQueue<>(MAX_UNSENT_ORDERS);
    private volatile boolean spoken;
    private volatile Deadline nextWord = Deadline.in(FIRST_WORD);
    private Deadline nextStatus = Deadline.in(STATUS_PERIOD);
    private Deadline idle = Deadline.in(IDLE_LIMIT);
    private @Nullable Deadline exit;
    private @Nullable String killedFor;

    /** Hears the lines of the protocol, on the process's own thread. */
    interface Listener {
        void heard(Server server, String kind, JsonNode line);
    }

    Server(
            int number,
            String group,
            Process process,
            Duration silence,
            Console console,
            Listener listener) {
        this.console = console;
        this.number = number;
        this.group = group;
        this.process = process;
        this.silence = silence;
        // Reading a pipe would pin a virtual thread's carrier.
        Thread.Builder threads = Thread.ofPlatform().daemon().name("plinth-host-server-" + number);
        threads.start(() -> Lines.read(process.getInputStream(), line -> hear(line, listener)));
        threads.start(() -> Lines.read(process.getErrorStream(), this::echo));
        threads.start(this::write);
    }

    void hear(String line, Listener listener) {
        int space = line.indexOf(' ');
        if (!line.startsWith("@") || space < 0) {
            echo(line);
            return;
        }
        JsonNode body = Json.parse(line.substring(space + 1));
        if (body.isObject()) {
            spoken = true;
            nextWord = Deadline.in(silence);
            listener.heard(this, line.substring(1, space), body);
        }
    }

    private void echo(String line) {
        console.server(number, Clean.text(line, MAX_SAID));
    }

    private void write() {
        try (OutputStream input = process.getOutputStream()) {
            for (byte[] order = orders.take(); order.length > 0; order = orders.take()) {
                input.write(order);
                input.write('\n');
                input.flush();
            }
        } catch (IOException | InterruptedException _) {
            // The process has ended, which the supervisor finds out for itself.
        }
    }

    void send(JsonNode order) {
        if (!orders.offer(Json.bytes(order))) {
            kill("it reads no orders");
        }
    }

    /** Whether it has come as far as speaking the protocol. */
    boolean spoken() {
        return spoken;
    }

    /** Whether it can be given a scene. */
    boolean open() {
        return exit == null && process.isAlive();
    }

    /**
     * Ends it if it has hung, or is no longer needed.
     *
     * @param busy whether it has a scene, without which it has no status to give
     */
    void watch(boolean needed, boolean busy) {
        if (spoken && !busy) {
            nextWord = Deadline.in(silence);
        }
        if (needed) {
            idle = Deadline.in(IDLE_LIMIT);
        }
        if (exit != null) {
            if (exit.passed()) {
                kill("it did not exit");
            }
        } else if (idle.passed()) {
            dismiss();
        } else if (nextWord.passed()) {
            kill("it fell silent");
        } else if (nextStatus.passed()) {
            nextStatus = Deadline.in(Collections.min(List.of(STATUS_PERIOD, silence.dividedBy(3))));
            send(Json.object().put("type", "status"));
        }
    }

    /** Ends its input, at which a server exits. So it does too when the host is killed. */
    void dismiss() {
        exit = Deadline.in(EXIT_LIMIT);
        orders.clear();
        orders.add(END);
    }

    /** With its children, since the command may be a script around the server. */
    void kill(String reason) {
        killedFor = Objects.requireNonNullElse(killedFor, reason);
        List<ProcessHandle> children = process.descendants().toList();
        // Process.destroy would close the pipes, and so wait for a write that is stuck.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        dismiss();
    }

    CompletableFuture<?> onExit() {
        return process.onExit();
    }

    /** Why it has ended. */
    String fate() {
        return killedFor != null
                ? "was killed because " + killedFor
                : "exited with status " + process.exitValue();
    }

    ObjectNode describe() {
        return Json.object()
                .put("process", number)
                .put("pid", process.pid())
                .put("state", exit != null ? "stopping" : spoken ? "running" : "starting")
                .put("startedAt", started.toString())
                .put(
                        "cpuMs",
                        process.info().totalCpuDuration().map(Duration::toMillis).orElse(null));
    }
}
