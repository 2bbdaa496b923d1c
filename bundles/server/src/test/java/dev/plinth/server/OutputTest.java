package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.SceneLog.Kind;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutputTest {
    @Test
    void aParentThatDoesNotReadStallsNobodyAndAFloodCostsOnlyItsOwnLines() {
        var reading = new CompletableFuture<Void>();
        var written = new ByteArrayOutputStream();
        var pipe =
                new PrintStream(written) {
                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        reading.join();
                        super.write(bytes, offset, length);
                    }
                };
        try (var output = new Output(pipe)) {
            var loud = new LogLines("loud", output);
            IntStream.range(0, 5000).forEach(line -> loud.write(Kind.CONSOLE_LOG, "line " + line));
            new LogLines("quiet", output).write(Kind.CONSOLE_ERROR, "heard");
            new Events(output, "loud").tell("scene-removed");
            reading.complete(null);
        }

        List<String> lines = written.toString(UTF_8).lines().toList();
        assertThat(lines)
                .hasSize(1024 + 2)
                .endsWith("@bevy-ctl {\"type\":\"scene-removed\",\"scene\":\"loud\"}");
        assertThat(lines.get(1024))
                .startsWith("@scene-log {\"scene\":\"quiet\",\"level\":\"error\"")
                .endsWith("\"msg\":\"heard\"}");
    }
}
