package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * The protocol's lines on standard output. A thread of its own writes them, so that a parent that
 * reads slowly stalls no scene. Thread-safe.
 */
final class Output implements AutoCloseable {
    static final String CONTROL = "@bevy-ctl";

    /** Pure ASCII, since some readers also break lines at U+0085 and U+2028. */
    private static final ObjectWriter JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build().writer();

    private static final Duration CLOSING_PATIENCE = Duration.ofSeconds(2);
    private static final Line END = new Line("", Output::object, () -> {});

    private final PrintStream stream;
    private final BlockingQueue<Line> waiting = new LinkedBlockingQueue<>();
    private final Thread writer;

    private record Line(String prefix, Supplier<ObjectNode> body, Runnable written) {}

    Output(PrintStream stream) {
        this.stream = stream;
        writer = Thread.ofPlatform().name("server output").daemon().start(this::writeAll);
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** Writes an event, which is never dropped. */
    void control(ObjectNode event) {
        waiting.add(new Line(CONTROL, () -> event, () -> {}));
    }

    /**
     * Lines of one kind about one scene.
     *
     * @param backlog how many may wait; further ones are dropped
     */
    Lane lane(String prefix, int backlog) {
        return new Lane(prefix, new Semaphore(backlog));
    }

    final class Lane {
        private final String prefix;
        private final Semaphore room;

        private Lane(String prefix, Semaphore room) {
            this.prefix = prefix;
            this.room = room;
        }

        /** The body is made on the writer's thread. Returns false if the line was dropped. */
        boolean offer(Supplier<ObjectNode> body) {
            return room.tryAcquire() && waiting.add(new Line(prefix, body, room::release));
        }
    }

    private void writeAll() {
        var lines = new ArrayList<Line>();
        var bytes = new ByteArrayOutputStream();
        try {
            while (!lines.contains(END)) {
                lines.clear();
                lines.add(waiting.take());
                waiting.drainTo(lines);
                for (Line line : lines) {
                    if (!line.equals(END)) {
                        bytes.writeBytes(
                                (line.prefix()
                                                + " "
                                                + JSON.writeValueAsString(line.body().get())
                                                + "\n")
                                        .getBytes(UTF_8));
                    }
                }
                stream.writeBytes(bytes.toByteArray());
                bytes.reset();
                lines.forEach(line -> line.written().run());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        waiting.add(END);
        try {
            var _ = writer.join(CLOSING_PATIENCE);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
