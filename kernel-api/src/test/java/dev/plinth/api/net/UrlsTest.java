package dev.plinth.api.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.URISyntaxException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            ' HTTPS://Scene.Test:443 '         | https://scene.test/                   | scene.test         | 443
            http://a_b.test:81/a b/../é%2F%?x# | http://a_b.test:81/%C3%A9%2F%25?x     | a_b.test           | 81
            wss://bücher.test\\a//b/.          | wss://xn--bcher-kva.test/a//b/        | xn--bcher-kva.test | 443
            ws://[::1]?q={"a"}                 | ws://[::1]/?q=%7B%22a%22%7D           | ::1                | 80
            """)
    void aUrlIsReadAsItWasMeant(String typed, String expected, String host, int port)
            throws URISyntaxException {
        URI url = Urls.parse(typed);

        assertThat(url).hasToString(expected).isEqualTo(Urls.parse(expected));
        assertThat(Urls.host(url)).isEqualTo(host);
        assertThat(Urls.port(url)).isEqualTo(port);
    }

    @ParameterizedTest
    @CsvSource({
        "c,http://a.test/x/c",
        "../../c,http://a.test/c",
        "/c,http://a.test/c",
        "?r,http://a.test/x/y?r",
        "//b.test,http://b.test/",
        "#f,http://a.test/x/y?q"
    })
    void aReferenceIsResolvedAgainstItsBase(String reference, String expected)
            throws URISyntaxException {
        assertThat(Urls.resolve(Urls.parse("http://a.test/x/y?q"), reference))
                .hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "a.test/x,must start with a scheme",
        "http://me:secret@a.test,user name or password",
        "http://a.test:70000,above 65535",
        "http://a b,host is malformed"
    })
    void anUnusableUrlIsRefusedWithTheCause(String typed, String cause) {
        assertThatThrownBy(() -> Urls.parse(typed))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }
}
