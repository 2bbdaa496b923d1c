package dev.plinth.inspector;

import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the page to anyone on this machine, and the API to those who have the token. */
final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final String API = "/api/";
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src blob: data:; frame-ancestors 'none'";
    private static final Map<String, String> PAGE_TYPES =
            Map.of(
                    "/index.html",
                    "text/html",
                    "/script.js",
                    "text/javascript",
                    "/style.css",
                    "text/css");

    private final HttpServer server;
    private final Access access;
    private final Api api;

    WebServer(int port, String token, Api api) throws IOException {
        this.api = api;
        server =
                HttpServer.create(
                        new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port), 0);
        access = new Access(port(), token);
        server.setExecutor(Thread.ofVirtual().name("inspector")::start);
        server.createContext("/", this::serve);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            try {
                send(exchange, 200, answer(exchange));
            } catch (Refusal refusal) {
                send(exchange, refusal.status(), error(refusal));
            } catch (RuntimeException fault) {
                LOG.error("The inspector failed", fault);
                send(exchange, 500, error(fault));
            }
        }
    }

    private static Reply error(RuntimeException cause) {
        return Reply.json(Map.of("error", String.valueOf(cause.getMessage())));
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        access.requireOwnOrigin(exchange.getRequestHeaders());
        String path = exchange.getRequestURI().getPath();
        if (!path.startsWith(API)) {
            return page(path.equals("/") ? "/index.html" : path);
        }
        access.requireToken(exchange.getRequestHeaders());
        return api.answer(
                exchange.getRequestMethod() + " " + path.substring(API.length()),
                Query.parse(exchange.getRequestURI().getRawQuery()));
    }

    private static Reply page(String path) throws IOException {
        String type = PAGE_TYPES.get(path);
        if (type == null) {
            throw new Refusal(404, "there is no such page");
        }
        try (InputStream file = WebServer.class.getResourceAsStream(path)) {
            return new Reply(type + "; charset=utf-8", ByteString.readFrom(file));
        }
    }

    private static void send(HttpExchange exchange, int status, Reply reply) throws IOException {
        var headers = exchange.getResponseHeaders();
        headers.set("Content-Type", reply.type());
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, reply.body().size());
        reply.body().writeTo(exchange.getResponseBody());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
