package dev.plinth.it.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The real {@code sdk-commands start}, with no analytics, and held to loopback. */
public final class PreviewServer implements AutoCloseable {
    private final Project project;
    private final String node = Project.node();
    private final int port;
    private Plinth process;

    public PreviewServer(Project project) throws IOException {
        this.project = project;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Returns once it serves. */
    public void start(Map<String, String> environment, String... options) {
        var variables = new HashMap<>(environment);
        variables.putAll(
                Map.of(
                        "DCL_DISABLE_ANALYTICS",
                        "true",
                        "DCL_CATALYST",
                        url(),
                        "HTTP_SERVER_HOST",
                        "127.0.0.1",
                        "NODE_OPTIONS",
                        "--import="
                                + Checkout.root()
                                        .resolve("integration-tests/src/test/js/loopback-only.mjs")
                                        .toUri()));
        Path program = Checkout.root().resolve("node_modules/@dcl/sdk-commands/dist/index.js");
        Stream<Object> arguments =
                Stream.of(program, "start", "--dir", project.folder(), "--port", port);
        process =
                Plinth.startProgram(
                        Path.of(node),
                        variables,
                        Stream.concat(arguments, Stream.of(options)).toArray());
        awaitLine("Preview server is now running");
    }

    public void awaitLine(String text) {
        process.awaitLine(text);
    }

    /** It can be started again, on the same port. */
    public void stop() {
        if (process == null) {
            return;
        }
        String said = process.err();
        ProcessHandle.of(process.pid())
                .ifPresent(
                        server -> {
                            List<ProcessHandle> children = server.descendants().toList();
                            server.destroyForcibly();
                            children.forEach(ProcessHandle::destroy);
                        });
        process.close();
        process = null;
        assertThat(said).doesNotContain("NOT LOOPBACK");
    }

    @Override
    public void close() {
        stop();
    }
}
