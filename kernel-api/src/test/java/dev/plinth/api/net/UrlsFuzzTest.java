package dev.plinth.api.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.net.URI;
import java.net.URISyntaxException;

class UrlsFuzzTest {
    private static final URI BASE = URI.create("https://base.example/a/b?c");

    @FuzzTest
    void aUrlThatWasReadReadsAsItselfAgain() {
        Fuzz.text(
                        "HTTPS://Bücher.example:443/a b/../%2e/c?q=[é]#top",
                        "ws://[::1]:80/x", "//h_1:8/", "../up?x")
                .words("@", "://", "%2E", "?", "]", "xn--", "。")
                .refusal(URISyntaxException.class)
                .rounds(1500)
                .check(
                        text -> {
                            URI url = Urls.resolve(BASE, text);
                            assertThat(url.toString()).matches("[!-~&&[^#]]++");
                            assertThat(Urls.host(url)).matches("[a-z0-9._:-]++");
                            assertThat(Urls.port(url)).isBetween(-1, 0xffff);
                            assertThat(Urls.parse(url.toString())).isEqualTo(url);
                        });
    }
}
