package dev.plinth.it.media;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;

/** Serves the {@link Samples} on loopback. Below {@code /plain/} it ignores ranges. */
final class MediaServer implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    private final Map<String, HttpHandler> handlers = new ConcurrentHashMap<>();
    private final HttpServer server;

    MediaServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext(
                "/",
                exchange -> {
                    try (exchange) {
                        String path = exchange.getRequestURI().getPath();
                        requests.add(path);
                        String name = path.substring(path.lastIndexOf('/') + 1);
                        handlers.getOrDefault(name, each -> send(each, Samples.all().get(name)))
                                .handle(exchange);
                    }
                });
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
    }

    String handle(String name, HttpHandler handler) {
        handlers.put(name, handler);
        return url(name);
    }

    String serve(String name, String text) {
        return handle(name, exchange -> send(exchange, text.getBytes(UTF_8)));
    }

    String redirect(String name, String target) {
        return handle(
                name,
                exchange -> {
                    exchange.getResponseHeaders().set("Location", target);
                    exchange.sendResponseHeaders(302, -1);
                });
    }

    static void send(HttpExchange exchange, byte[] body) throws IOException {
        String range = exchange.getRequestHeaders().getFirst("Range");
        if (body == null) {
            exchange.sendResponseHeaders(404, -1);
        } else if (exchange.getRequestURI().getPath().startsWith("/plain/")) {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        } else {
            String[] ends = range.substring("bytes=".length()).split("-", -1);
            int first = Integer.parseInt(ends[0]);
            int last = ends[1].isEmpty() ? body.length - 1 : Integer.parseInt(ends[1]);
            exchange.getResponseHeaders()
                    .set("Content-Range", "bytes %d-%d/%d".formatted(first, last, body.length));
            exchange.sendResponseHeaders(206, last - first + 1);
            exchange.getResponseBody().write(body, first, last - first + 1);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
