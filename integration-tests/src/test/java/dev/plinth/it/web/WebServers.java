package dev.plinth.it.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.it.Checkout;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The loopback servers of servers/web.mjs. One set serves the JVM, and ends with it. */
final class WebServers {
    private static final String PASSWORD = "for-tests";
    private static final ObjectMapper JSON = new ObjectMapper();
    private static WebServers shared;

    private final Path keystore;
    private final Process node;
    private final JsonNode ports;

    private WebServers() throws IOException, InterruptedException {
        Path target = Checkout.root().resolve("integration-tests/target");
        keystore = Files.createTempDirectory(target, "web").resolve("localhost.p12");
        String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Process keys =
                new ProcessBuilder(
                                keytool,
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=localhost",
                                "-ext",
                                "san=dns:localhost",
                                "-storepass",
                                PASSWORD,
                                "-keystore",
                                keystore.toString())
                        .redirectErrorStream(true)
                        .start();
        String said = new String(keys.getInputStream().readAllBytes(), UTF_8);
        assertThat(keys.waitFor()).as(said).isZero();

        Path log = keystore.resolveSibling("web-servers.log");
        node =
                new ProcessBuilder(
                                "node",
                                Checkout.root()
                                        .resolve("integration-tests/servers/web.mjs")
                                        .toString(),
                                keystore.toString(),
                                PASSWORD)
                        .redirectError(log.toFile())
                        .start();
        ports =
                JSON.readTree(
                        requireNonNull(
                                node.inputReader(UTF_8).readLine(),
                                "The servers did not start; see " + log));
    }

    static synchronized WebServers get() {
        if (shared == null) {
            try {
                shared = new WebServers();
            } catch (IOException | InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        return shared;
    }

    String main() {
        return "127.0.0.1:" + ports.path("main");
    }

    /** The same routes, on a port that counts its connections. */
    String other() {
        return "127.0.0.1:" + ports.path("other");
    }

    /** Its certificate is self-signed, and names localhost only. */
    int securePort() {
        return ports.path("secure").asInt();
    }

    SSLContext trustingTheCertificate() throws IOException, GeneralSecurityException {
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(keystore.toFile(), PASSWORD.toCharArray()));
        var context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    /** The WebSockets and unanswered requests that are open now. */
    int held() {
        return seen("held").asInt();
    }

    JsonNode seen(String what) {
        try (InputStream in =
                URI.create("http://" + main() + "/seen")
                        .toURL()
                        .openConnection(Proxy.NO_PROXY)
                        .getInputStream()) {
            return JSON.readTree(in).path(what);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
