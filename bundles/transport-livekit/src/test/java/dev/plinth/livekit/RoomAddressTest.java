package dev.plinth.livekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomAddressTest {
    @ParameterizedTest
    @CsvSource({
        "wss://lk.example?access_token=a.b-c_d,            wss://lk.example/",
        "https://lk.example/?x=1&access_token=a.b-c_d&y=2, wss://lk.example/",
        "WS://127.0.0.1:7880/rtc?access_token=a.b-c_d,     ws://127.0.0.1:7880/",
        "wss://example.org/livekit/?access_token=a.b-c_d,  wss://example.org/livekit/",
        "wss://rtc?access_token=a.b-c_d,                   wss://rtc/",
    })
    void eachSpellingLeadsToTheServersRtcPath(String address, String server) throws IOException {
        assertThat(RoomAddress.parse(address).orElseThrow().toJoin())
                .hasToString(server + "rtc?protocol=15&auto_subscribe=0&access_token=a.b-c_d");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "wss://lk.example",
                "wss://lk.example?access_token=",
                "ftp://h?access_token=t"
            })
    void anAddressNeedsAServerAndAToken(String address) {
        assertThat(RoomAddress.parse(address)).isEmpty();
    }

    @FuzzTest
    void anyAddressIsAWebSocketsAndIsShownWithoutItsToken() {
        Fuzz.text(
                        "wss://a.example:7880/rtc?x=1&access_token=ab.c-d#e",
                        "http://[::1]?access_token=t")
                .check(
                        text ->
                                assertThat(Fuzz.accepted(RoomAddress.parse(text)).toString())
                                        .matches("wss?://[^?#]+/"));
    }
}
