package dev.plinth.it.realm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A realm and its content server on a loopback port. At first it is a city called Testville with
 * nothing on its land. JSON is given with single quotes.
 */
public final class LoopbackRealm implements AutoCloseable {
    public static final String ACTIVE = "/content/entities/active";

    private static final ObjectMapper JSON = new ObjectMapper();

    static {
        // Otherwise each answer on a kept connection waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
    private final Map<String, Queue<HttpHandler>> interruptions = new ConcurrentHashMap<>();
    private final Map<String, JsonNode> land = new ConcurrentHashMap<>();
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    /** The port is the client's, which tells connections apart. */
    public record Request(String path, int port, long nanos) {}

    public LoopbackRealm() {
        try {
            server =
                    HttpServer.create(
                            new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(task -> Thread.ofPlatform().daemon().start(task));
        server.createContext("/", this::answer);
        server.start();
        describe("", "'realmName': 'Testville'");
        serve(ACTIVE, this::listActive);
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Serves PATH/about, with these fields under "configurations". */
    public void describe(String path, String configurations) {
        serve(
                path + "/about",
                json(
                        """
                        {'healthy': true, 'content': {'publicUrl': '%s/content/'},
                         'comms': {'fixedAdapter': 'offline:offline'}, 'configurations': {%s}}
                        """
                                .formatted(url(), configurations)));
    }

    /** Puts a scene on the city's land. */
    public Deployment deploy(Deployment scene) {
        upload(scene);
        scene.parcels().forEach(parcel -> occupy(parcel.toString(), scene.active()));
        return scene;
    }

    /** Answers with any JSON for a parcel. */
    public void occupy(String parcel, JsonNode entity) {
        land.put(parcel, entity);
    }

    /** Serves a scene's entity and files, and returns its URN. */
    public String upload(Deployment scene) {
        scene.contents().forEach((hash, content) -> serve(pathOf(hash), bytes(content)));
        return "urn:decentraland:entity:" + scene.id() + "?=&baseUrl=" + url() + pathOf("");
    }

    /** Serves a world of these scenes, as a worlds server does. */
    public void world(String name, Deployment... scenes) {
        describe(
                "/world/" + name,
                "'realmName': '%s', 'scenesUrn': %s".formatted(name, urns(scenes)));
    }

    /** Uploads scenes, and returns the list of their URNs. */
    public String urns(Deployment... scenes) {
        return Stream.of(scenes).map(this::upload).collect(Collectors.joining("','", "['", "']"));
    }

    public static String pathOf(String hash) {
        return "/content/contents/" + hash;
    }

    public void serve(String path, HttpHandler handler) {
        routes.put(path, handler);
    }

    /** Answers a path's next requests otherwise. */
    public void interrupt(String path, int times, HttpHandler handler) {
        interruptions
                .computeIfAbsent(path, _ -> new ConcurrentLinkedQueue<>())
                .addAll(Collections.nCopies(times, handler));
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    public List<Request> requests(String path) {
        return requests.stream().filter(request -> request.path().equals(path)).toList();
    }

    public static HttpHandler json(String text) {
        return bytes(ByteString.copyFromUtf8(text.replace('\'', '"')));
    }

    public static HttpHandler bytes(ByteString content) {
        return exchange -> {
            exchange.sendResponseHeaders(200, content.isEmpty() ? -1 : content.size());
            content.writeTo(exchange.getResponseBody());
        };
    }

    public static HttpHandler status(int code) {
        return exchange -> exchange.sendResponseHeaders(code, -1);
    }

    /** Promises more than it sends, and hangs up. */
    public static HttpHandler cut() {
        return exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(new byte[10]);
            exchange.getResponseBody().flush();
        };
    }

    /** Sends the start of a file, and then nothing until the realm closes. */
    public HttpHandler stalled() {
        return exchange -> {
            cut().handle(exchange);
            closed.join();
        };
    }

    /** Gives the usual answer once this has completed. */
    public void delay(String path, CompletableFuture<?> until) {
        HttpHandler usual = routes.get(path);
        serve(
                path,
                exchange -> {
                    CompletableFuture.anyOf(until, closed).join();
                    usual.handle(exchange);
                });
    }

    @Override
    public void close() {
        closed.complete(null);
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requests.add(
                    new Request(path, exchange.getRemoteAddress().getPort(), System.nanoTime()));
            HttpHandler other =
                    interruptions.containsKey(path) ? interruptions.get(path).poll() : null;
            (other != null ? other : routes.getOrDefault(path, status(404))).handle(exchange);
        }
    }

    private void listActive(HttpExchange exchange) throws IOException {
        List<JsonNode> found =
                JSON.readTree(exchange.getRequestBody())
                        .path("pointers")
                        .valueStream()
                        .map(pointer -> land.get(pointer.asText()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList();
        bytes(ByteString.copyFrom(JSON.writeValueAsBytes(found))).handle(exchange);
    }
}
