package dev.plinth.host.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Passes on what scenes and servers say, each line under its speaker's name. It never blocks: while
 * nobody reads a stream its lines are dropped, or servers would seem to have fallen silent.
 */
public final class Console {
    private static final int BACKLOG = 2048;

    private final Pipe out;
    private final Pipe err;

    private record Pipe(PrintStream stream, ThreadPoolExecutor writer) {
        Pipe(PrintStream stream) {
            this(
                    stream,
                    new ThreadPoolExecutor(
                            0,
                            1,
                            1,
                            TimeUnit.SECONDS,
                            new LinkedBlockingQueue<>(BACKLOG),
                            Thread.ofPlatform().daemon().name("plinth-host-console").factory(),
                            new ThreadPoolExecutor.DiscardPolicy()));
        }

        void print(String prefix, String text) {
            writer.execute(
                    () ->
                            stream.writeBytes(
                                    (prefix + text.replace("\n", "\n" + prefix) + "\n")
                                            .getBytes(UTF_8)));
        }
    }

    public Console(PrintStream out, PrintStream err) {
        this.out = new Pipe(out);
        this.err = new Pipe(err);
    }

    void scene(String name, String level, String text) {
        (level.equals("system") ? err : out)
                .print("[" + name + "] " + (level.equals("error") ? "error: " : ""), text);
    }

    void server(int number, String line) {
        err.print("[server " + number + "] ", line);
    }

    /** Runs something that writes to the engine's log, which is standard error too. */
    void log(Runnable entry) {
        err.writer().execute(entry);
    }

    /** Waits until all so far has been written, for as long as the limit allows. */
    void flush(Duration limit) {
        var deadline = Deadline.in(limit);
        var written = new CountDownLatch(2);
        try {
            for (Pipe pipe : List.of(out, err)) {
                // Unlike a line, this must not be dropped.
                if (pipe.writer()
                        .getQueue()
                        .offer(
                                written::countDown,
                                deadline.left().toMillis(),
                                TimeUnit.MILLISECONDS)) {
                    // Starts the thread, if it has retired.
                    pipe.writer().execute(() -> {});
                }
            }
            var _ = written.await(deadline.left().toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
