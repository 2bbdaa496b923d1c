package dev.plinth.host.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    @Test
    void anUnreadStreamStallsNeitherItsWritersNorTheOtherStream() {
        var reading = new CompletableFuture<Void>();
        var written = new ByteArrayOutputStream();
        var unread =
                new PrintStream(written) {
                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        reading.join();
                        super.write(bytes, offset, length);
                    }
                };
        var console = new Console(unread, new PrintStream(new ByteArrayOutputStream()));

        IntStream.range(0, 5000).forEach(line -> console.scene("loud", "log", "line " + line));
        console.log(() -> reading.complete(null));
        console.flush(Duration.ofMinutes(1));

        assertThat(written.toString(UTF_8).lines())
                .startsWith("[loud] line 0", "[loud] line 1")
                .hasSizeBetween(2048, 2049);
    }
}
