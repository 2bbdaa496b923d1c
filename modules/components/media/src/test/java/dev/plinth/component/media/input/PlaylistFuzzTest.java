package dev.plinth.component.media.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaylistFuzzTest {
    private static final String MASTER =
            """
            #EXTM3U
            #EXT-X-MEDIA:TYPE=AUDIO,GROUP-ID="a",DEFAULT=YES,URI="//other.example/en.m3u8"
            #EXT-X-STREAM-INF:BANDWIDTH=800000,RESOLUTION=640x360,AUDIO="a"
            low/index.m3u8
            """;
    private static final String MEDIA =
            """
            #EXTM3U
            #EXT-X-TARGETDURATION:4
            #EXT-X-MEDIA-SEQUENCE:7
            #EXT-X-KEY:METHOD=AES-128,URI="key",IV=0x1f
            #EXT-X-MAP:URI="init.mp4",BYTERANGE="700@0"
            #EXTINF:3.5,title
            #EXT-X-BYTERANGE:100@700
            ../a.mp4
            #EXT-X-DISCONTINUITY
            #EXT-X-BYTERANGE:100
            https://cdn.example/a.mp4?t=1
            #EXT-X-ENDLIST
            """;

    @FuzzTest
    void aPlaylistFromTheWebNamesOnlyTheWebAndItsNumbersAreSound() {
        Fuzz.bytes(MASTER.getBytes(UTF_8), MEDIA.getBytes(UTF_8))
                .words("file:///", "file:", "@")
                .refusal(IOException.class)
                .check(bytes -> assertSound(read(ByteString.copyFrom(bytes))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MEDIA-SEQUENCE:-8",
                "MEDIA-SEQUENCE:9223372036854775807",
                "BYTERANGE:9223372036854775807@10"
            })
    void aNumberThatWouldWrapAroundIsRefused(String tag) {
        assertThatThrownBy(() -> read(ByteString.copyFromUtf8("#EXTM3U\n#EXT-X-" + tag + "\na.ts")))
                .hasMessage("its playlist has a malformed number in #EXT-X-" + tag);
    }

    private static Playlist read(ByteString content) throws IOException {
        return Playlist.read(
                new Fetcher.Opened(
                        Location.of("https://tv.example/live/a.m3u8"), Bytes.of(content)));
    }

    private static void assertSound(Playlist playlist) {
        assertThat(playlist.targetSeconds()).isBetween(0.0, 86_400.0);
        assertThat(playlist.variants())
                .allMatch(variant -> variant.location() instanceof Location.Web);
        for (Playlist.Segment segment : playlist.segments()) {
            assertThat(segment.location()).isInstanceOf(Location.Web.class);
            assertThat(segment.seconds()).isBetween(0.0, 86_400.0);
            assertThat(segment.sequence()).isNotNegative();
            Fetcher.Range range = segment.range();
            if (!range.equals(Fetcher.Range.WHOLE)) {
                assertThat(range.start()).isBetween(0L, range.start() + range.length() - 1);
            }
        }
    }
}
