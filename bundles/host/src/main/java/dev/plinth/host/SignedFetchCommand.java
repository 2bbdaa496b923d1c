package dev.plinth.host;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebStream;
import dev.plinth.host.web.Signing;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth signed-fetch}: what curl is to a host's routes that take a signature. */
@Component
public final class SignedFetchCommand implements Command {
    /** A quiet stream has a heartbeat more often than this. */
    private static final Duration SILENCE = Duration.ofSeconds(60);

    private final Services services;
    private final CompletableFuture<Void> interrupted = new CompletableFuture<>();

    @Activate
    public SignedFetchCommand(@Reference Services services) {
        this.services = services;
    }

    @Override
    public String name() {
        return "signed-fetch";
    }

    @Override
    public String summary() {
        return "Send a request signed by your identity, and print the answer";
    }

    @Override
    public List<Argument> arguments() {
        return new Arguments().flags();
    }

    @Override
    public int run(List<String> arguments) {
        return new Arguments()
                .run(
                        this,
                        arguments,
                        "plinth signed-fetch http://127.0.0.1:8080/debug/processes",
                        "plinth signed-fetch http://127.0.0.1:8080/admin/scenes --data '{\"target\": \"my-scene\"}'");
    }

    @Override
    public void interrupt() {
        interrupted.complete(null);
    }

    private final class Arguments extends Parsed {
        @Parameters(
                paramLabel = "URL",
                description =
                        "The signature is good at any server for five minutes, so name one that you trust")
        String url = "";

        @Option(
                names = {"-X", "--method"},
                paramLabel = "METHOD",
                description = "GET unless given, or POST with --data")
        @Nullable String method;

        @Option(
                names = {"-d", "--data"},
                paramLabel = "TEXT",
                description = "The body")
        String data = "";

        @Override
        int execute() throws IOException {
            String verb =
                    WebRequest.checkedMethod(
                            Objects.requireNonNullElse(method, data.isEmpty() ? "GET" : "POST"));
            WebRequest request =
                    WebRequest.of(verb, Signing.url(url))
                            .withBody(ByteString.copyFromUtf8(data))
                            .withTimeout(SILENCE);
            try (WebStream answer =
                    Signing.send(
                            services, request, Map.of("signer", "dcl:plinth"), WebClient::stream)) {
                var _ = interrupted.thenRun(() -> hangUp(answer));
                if (!answer.head().ok()) {
                    System.err.println("error: the server answered " + answer.head().status());
                }
                print(answer);
                return answer.head().ok() ? SUCCESS : FAILURE;
            }
        }

        private void print(WebStream answer) throws IOException {
            try {
                answer.body().transferTo(System.out);
                System.out.println();
            } catch (IOException e) {
                if (!interrupted.isDone()) {
                    throw e;
                }
            }
        }

        private static void hangUp(WebStream answer) {
            try {
                answer.close();
            } catch (IOException _) {
                // The process halts in any case.
            }
        }
    }
}
