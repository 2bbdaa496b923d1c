package dev.plinth.it.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In real time nothing holds the engine's clock, so a video's own must stand. */
class BufferingTest {
    @Test
    void aVideoWaitsForASlowServerWhileItsSceneRunsOn(@TempDir Path temp) throws IOException {
        try (var server = new MediaServer();
                var studio = new Studio(temp, TestEngine.builder().realTime())) {
            var released = new CompletableFuture<Void>();
            server.handle(
                    "ts3.ts",
                    exchange -> {
                        released.join();
                        MediaServer.send(exchange, Samples.all().get("ts3.ts"));
                    });
            studio.run("video({src: '%s', playbackRate: 2})".formatted(server.url("ts.m3u8")));

            studio.engine.stepUntil(
                    () ->
                            studio.eval("last()?.currentOffset > 2 && told.at(-1)")
                                    .equals("BUFFERING"));
            double offset = studio.number("last().currentOffset");
            assertThat(studio.listen(0.2).level()).isLessThan(1e-4);
            assertThat(studio.number("last().currentOffset")).isEqualTo(offset).isLessThan(3.1);

            released.complete(null);
            studio.engine.stepUntil(() -> studio.eval("told.at(-1)").equals("NONE"));
            assertThat(studio.told()).endsWith("BUFFERING PLAYING NONE");
            assertThat(studio.shown()).isEqualTo(39);
        }
    }
}
