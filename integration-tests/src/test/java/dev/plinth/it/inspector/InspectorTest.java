package dev.plinth.it.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.inspect.Probe;
import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One process in real time serves every test. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class InspectorTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir private static Path modules;
    private static Plinth plinth;
    private static URI address;

    @BeforeAll
    static void start() {
        plinth =
                Plinth.start(
                        "run",
                        Scenes.built("inspected"),
                        "--headless",
                        "--size",
                        "160x90",
                        "--inspect",
                        0,
                        "--modules",
                        modules);
        address = URI.create(plinth.awaitLine("The inspector is at").replaceFirst(".* at ", ""));
        plinth.awaitLine("ready");
    }

    @AfterAll
    static void stop() {
        plinth.close();
    }

    @AfterEach
    void resume() throws Exception {
        json("POST", "resume");
    }

    @Test
    void thePageShowsEachPartInChromiumAndSceneTextStaysText() throws Exception {
        Path tests = Checkout.root().resolve("integration-tests");
        try (var browser =
                Plinth.startProgram(
                        Path.of("node"),
                        Map.of(),
                        tests.resolve("src/test/js/inspector-page.mjs"),
                        address,
                        tests.resolve("target/inspector"))) {
            Plinth.Result result = browser.awaitExit();
            assertThat(result.exit()).as(result.err()).isZero();
        }
        assertThat(json("GET", "state").path("paused").asBoolean()).isTrue();
    }

    @Test
    void aStepIsOneTickOfOneFramesLength() throws Exception {
        long before = ticks(json("POST", "step"));
        double runtime = totalRuntime();
        long seen = json("GET", "traffic").path("last").asLong();

        assertThat(ticks(json("GET", "state"))).isEqualTo(before);
        assertThat(ticks(json("POST", "step"))).isEqualTo(before + 1);
        assertThat(totalRuntime() - runtime).isBetween(0.033, 0.034);
        assertThat(json("GET", "traffic?entity=513&since=" + seen).findValuesAsText("component"))
                .containsExactly("Transform");
    }

    @Test
    void aScriptMovesThePlayerClicksAndTakesAPictureWhetherOrNotItHasPaused() throws Exception {
        JsonNode player = json("POST", "move?to=8,0,4").path("player");
        assertThat(List.of(player.get(0).asInt(), player.get(2).asInt())).containsExactly(40, 20);
        json("POST", "click?at=8,1.5,8");
        plinth.awaitLine("clicked from 8.0,4.0");

        json("POST", "pause");
        json("POST", "move?scene=inspected&to=4,0,8");
        assertThat(json("POST", "click?at=8,1.5,8").path("paused").asBoolean()).isTrue();
        plinth.awaitLine("clicked from 4.0,8.0");

        var picture =
                ImageIO.read(new ByteArrayInputStream(send("GET", "screenshot?size=64x48").body()));
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(64, 48);
        assertThat(picture.getRGB(32, 0)).isNotEqualTo(picture.getRGB(32, 47));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    GET  | pause                  | 404 | no route GET /api/pause
                    GET  | entities?scene=absent  | 404 | no such scene
                    GET  | components             | 400 | entity is missing
                    GET  | console?since=-1       | 400 | since takes a whole number
                    GET  | screenshot?size=9000x1 | 400 | 8192
                    POST | move?to=NaN,0,0        | 400 | to takes x,y,z
                    POST | click?action=any       | 400 | action takes
                    """)
    void aBadRequestIsToldWhy(String method, String route, int status, String cause)
            throws Exception {
        HttpResponse<byte[]> response = send(method, route);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(new ObjectMapper().readTree(response.body()).path("error").asText())
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    127.0.0.1    | Origin: http://127.0.0.1:PORT | TOKEN  | 200
                    localhost    | Accept: */*                   | TOKEN  | 200
                    127.0.0.1    | Accept: */*                   | TOKENx | 401
                    127.0.0.1    | Origin: http://127.0.0.1:1    | TOKEN  | 403
                    127.0.0.1    | Origin: null                  | TOKEN  | 403
                    rebound.test | Accept: */*                   | TOKEN  | 403
                    """)
    void onlyItsOwnOriginWithTheTokenMayAsk(String host, String header, String token, int status)
            throws IOException {
        String request =
                "GET /api/state HTTP/1.1\r\nHost: %s:PORT\r\n%s\r\nAuthorization: Bearer %s\r\nConnection: close\r\n\r\n"
                        .formatted(host, header, token);
        try (var socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write(
                            request.replace("PORT", String.valueOf(address.getPort()))
                                    .replace("TOKEN", address.getFragment())
                                    .getBytes(StandardCharsets.UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    @Order(Integer.MAX_VALUE) // A successor's console starts empty.
    void aSuccessorKeepsTheAddressAndThePause() throws Exception {
        long before = ticks(json("POST", "step"));

        Files.copy(Shipped.jar("dev.plinth.inspector"), modules.resolve("inspector.jar"));
        plinth.awaitLine("swapped dev.plinth.inspector");

        assertThat(ticks(json("POST", "step"))).isEqualTo(before + 1);
    }

    @Test
    void itIsOffUnlessAskedForAndRefusesAServerOrAnUnusablePort() {
        try (var engine = TestEngine.headless()) {
            Probe probe = engine.service(Services.class).all(Probe.class).getFirst();
            LaunchOptions flag = (LaunchOptions) probe;
            Settings settings = engine.service(Settings.class);
            assertThat(probe.attach(null)).isFalse();

            settings.override("inspect.port", "0");
            assertThatThrownBy(() -> flag.check("server"))
                    .hasMessageContaining("no listening socket");
            settings.override("inspect.port", "65536");
            assertThatThrownBy(() -> flag.check("run"))
                    .hasMessageContaining("a port from 0 to 65535");
            settings.override("inspect.port", String.valueOf(address.getPort()));
            assertThatThrownBy(() -> flag.check("run"))
                    .hasMessageContaining("cannot listen on 127.0.0.1");
        }
    }

    private static double totalRuntime() throws Exception {
        return json("GET", "components?entity=0").findValue("totalRuntime").asDouble();
    }

    private static long ticks(JsonNode state) {
        return state.findValue("ticks").asLong();
    }

    private static JsonNode json(String method, String route) throws Exception {
        HttpResponse<byte[]> response = send(method, route);
        JsonNode body = new ObjectMapper().readTree(response.body());
        assertThat(response.statusCode()).as(body.toString()).isEqualTo(200);
        return body;
    }

    private static HttpResponse<byte[]> send(String method, String route) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(address.resolve("/api/" + route))
                        .header("Authorization", "Bearer " + address.getFragment())
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }
}
