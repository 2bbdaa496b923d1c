package dev.plinth.it.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.Identity;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A running {@code plinth host} on a free loopback port, and a client of its routes. */
public final class TestHost implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final String LISTENING = "The host listens at ";
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final String url;
    private final Runnable stop;
    private final String token;
    private Supplier<List<String>> said;
    CompletableFuture<Integer> exit;

    public record Answer(int status, String body) {
        public JsonNode json() {
            return parse(body);
        }
    }

    private TestHost(String announcement, String token, Runnable stop) {
        url = announcement.substring(announcement.indexOf(LISTENING) + LISTENING.length());
        this.token = token;
        this.stop = stop;
    }

    /**
     * Runs one in this engine, which starts real servers unless the settings name another command.
     * {@code ENV} is dev unless they set host.env. They are unset again when the host is closed.
     */
    public static TestHost in(TestEngine engine, Map<String, ?> settings, Object... targets) {
        var all =
                new HashMap<String, Object>(
                        Map.of(
                                "host.env",
                                "dev",
                                "host.port",
                                0,
                                "host.server-java-opts",
                                System.getProperty("plinth.java-opts", "")));
        all.putAll(settings);
        Settings live = engine.service(Settings.class);
        all.forEach((key, value) -> live.override(key, value.toString()));
        Command command =
                engine.service(Services.class).all(Command.class).stream()
                        .filter(each -> each.name().equals("host"))
                        .findFirst()
                        .orElseThrow();
        int known = engine.processLog().size();
        CompletableFuture<Integer> exit =
                CompletableFuture.supplyAsync(
                                () ->
                                        command.run(
                                                Stream.of(targets).map(Object::toString).toList()),
                                Thread.ofPlatform().daemon()::start)
                        .whenComplete(
                                (_, _) -> all.keySet().forEach(key -> live.override(key, "")));
        Supplier<Optional<String>> announcement =
                () ->
                        engine.processLog().stream()
                                .skip(known)
                                .filter(line -> line.startsWith(LISTENING))
                                .findFirst();
        await("the host to listen", () -> exit.isDone() || announcement.get().isPresent());
        var host =
                new TestHost(
                        announcement
                                .get()
                                .orElseThrow(
                                        () ->
                                                new AssertionError(
                                                        "The host exited with " + exit.join())),
                        all.getOrDefault("host.stats-token", "").toString(),
                        () -> {
                            if (!exit.isDone()) {
                                command.interrupt();
                            }
                            assertThat(exit.join()).isZero();
                        });
        host.exit = exit;
        host.said = () -> engine.processLog().stream().skip(known).toList();
        return host;
    }

    /** Takes over a process that was given {@code host --port 0}, and this stats token or none. */
    public static TestHost of(Plinth process, String token) {
        var host = new TestHost(process.awaitLine(LISTENING), token, process::close);
        host.said = () -> process.err().lines().toList();
        return host;
    }

    /** Also the realm of its first folder. Each folder's is at {@code /realms/NAME}. */
    public String url() {
        return url;
    }

    /** {@code HOST:PORT}, for a client's {@code --pulse}. */
    public String pulse() {
        return said.get().stream()
                .filter(line -> line.contains("Pulse listens at "))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".* ", "");
    }

    /** The headers are names and values by turns. */
    public Answer get(String path, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url + path));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    public Answer send(String method, String path, Map<String, String> headers, String body) {
        var request =
                HttpRequest.newBuilder(URI.create(url + path))
                        .method(method, HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        return send(request);
    }

    public Answer signed(Identity signer, String method, String path, String body) {
        return send(method, path, signature(signer, method, path, body), body);
    }

    static Map<String, String> signature(Identity signer, String method, String path, String body) {
        return signature(
                signer,
                method,
                path,
                Map.of("nonce", System.nanoTime(), "hashPayload", sha256(body)));
    }

    static Map<String, String> signature(
            Identity signer, String method, String path, Map<String, ?> metadata) {
        return signer.signRequest(method, path.split("\\?", 2)[0], metadata)
                .toCompletableFuture()
                .join();
    }

    /** A scene's row of /stats, or a missing node. */
    public JsonNode scene(String name) {
        return get("/stats?token=" + token)
                .json()
                .path("scenes")
                .valueStream()
                .filter(row -> row.path("name").asText().equals(name))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    public String idOf(String name) {
        return scene(name).path("sceneId").asText();
    }

    /** {@code sceneId=...} */
    public String query(String name) {
        return "sceneId=" + escape(idOf(name));
    }

    /** Such as live, waiting or quarantined. */
    public TestHost awaitState(String name, String state) {
        await(name + " to be " + state, () -> scene(name).path("state").asText().equals(state));
        return this;
    }

    /** The latest snapshot, or 404. */
    public Answer state(String name) {
        return get("/scene-state?once=1&token=" + token + "&" + query(name));
    }

    /** The messages of a scene's log. */
    public List<String> log(String name) {
        return get("/logs?once=1&token=" + token + "&" + query(name))
                .json()
                .path("lines")
                .findValuesAsText("msg");
    }

    /** The process that runs a scene. It needs {@code ENV=dev} with no token. */
    public ProcessHandle processOf(String name) {
        String id = idOf(name);
        return get("/debug/processes")
                .json()
                .path("processes")
                .valueStream()
                .filter(process -> process.findValuesAsText("sceneId").contains(id))
                .findFirst()
                .flatMap(process -> ProcessHandle.of(process.path("pid").asLong()))
                .orElseThrow();
    }

    /** Asks for a stream, and never reads. */
    public Socket deafSubscriber(String path) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), URI.create(url).getPort()));
        socket.getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new AssertionError(text, e);
        }
    }

    static Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response =
                HTTP.sendAsync(
                                request.timeout(PATIENCE).build(),
                                HttpResponse.BodyHandlers.ofString())
                        .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                        .join();
        return new Answer(response.statusCode(), response.body());
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        stop.run();
    }
}
