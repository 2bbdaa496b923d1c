package dev.plinth.host.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import dev.plinth.host.relay.Feeds;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

class ServerOutputFuzzTest {
    private static final Duration LONG = Duration.ofHours(1);
    private static final Policy POLICY =
            new Policy(Policy.Isolation.SHARED, 9, 9, LONG, 5, LONG, LONG);
    private static final String RUN =
            """
            @bevy-ctl {"type":"scene-live","scene":"a"}
            @scene-state {"scene":"a","tick":7,"players":[{"address":"0x%s","name":"Ada","position":[1,2.5,3],"rotation":[0,0,0,1]}]}
            @scene-log {"scene":"a","level":"error","ts":1.5,"msg":"one\\ntwo"}
            @scene-stats {"scene":"a","window_s":10,"cpu":{"ticks":300,"run_ms":2.5},"mem":{"heap_used":1}}
            """
                    .formatted("ab".repeat(20));
    private static final String END =
            """
            a warning
            @bevy-ctl {"type":"scene-status","scene":"a","tick":9,"broken":false}
            @bevy-ctl {"type":"storage-delegation-request","scene":"a"}
            @bevy-ctl {"type":"scene-broken","scene":"a","error":"it fell"}
            """;

    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private final Console console =
            new Console(new PrintStream(terminal), new PrintStream(terminal));
    private final Server server =
            new Server(1, "", new IdleProcess(), LONG, console, (_, _, _) -> {});

    @FuzzTest
    void whateverAServerSaysTheRelayServesJsonAndTheTerminalStaysText() {
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(terminal, true, UTF_8));
        System.setErr(System.out);
        try {
            Fuzz.bytes(RUN.getBytes(UTF_8), END.getBytes(UTF_8))
                    .words("\\u001b", "\\r", "\\ud800", "\\u202e", "scene-added", "scene-removed")
                    .rounds(400)
                    .check(this::hear);
        } finally {
            System.setOut(out);
            System.setErr(err);
            server.dismiss();
        }
    }

    private void hear(byte[] output) {
        var supervisor = new Supervisor(POLICY, new IdleLauncher(), new Feeds(), console);
        Tenant tenant = start(supervisor, "a");
        Tenant stranger = supervisor.tenants.get("b");
        String untouched = stranger.describe().toString();
        console.flush(LONG);
        terminal.reset();

        Lines.read(new ByteArrayInputStream(output), line -> server.hear(line, supervisor::heard));

        assertThat(stranger.describe().toString()).isEqualTo(untouched);
        assertThat(tenant.describe().toString()).doesNotContainPattern(":\"?-?(NaN|Infinity)");
        assertThat(new FleetOverview(supervisor).figures().values())
                .allMatch(figure -> figure >= 0 && Double.isFinite(figure));
        tenant.feed
                .latest()
                .ifPresent(
                        state ->
                                assertThat(Json.parse(state.json().toByteArray()).path("players"))
                                        .hasSize(state.players()));
        console.flush(LONG);
        assertThat(terminal.toString(UTF_8).lines().filter(line -> !line.startsWith("SLF4J")))
                .allMatch(line -> line.matches("(\\[a]|\\[server 1]|warning:|a is) [\\P{Cc}\t]*+"));
    }

    /** Beside it waits a scene that this server was not given. */
    private Tenant start(Supervisor supervisor, String id) {
        supervisor.run(listing(id));
        supervisor.run(listing("b"));
        Tenant tenant = supervisor.tenants.get(id);
        tenant.start(server);
        tenant.sent = true;
        server.leaving.clear();
        return tenant;
    }

    private static Listing listing(String id) {
        var base = new Parcel(0, 0);
        var manifest = SceneManifest.builder(base).title(id).main("a.js").build();
        var realm = new Realm(id, "file:///", 0, "offline", true, true);
        var scene =
                new SceneDefinition(
                        id, id, manifest, new SceneContent("file:///", List.of()), realm);
        return new Listing(scene, id, id, Optional.of(id), Set.of(), Map.of());
    }

    private static final class IdleLauncher implements Launcher {
        @Override
        public String kindOf(Listing scene) {
            return "";
        }

        @Override
        public Process start(Listing scene) {
            return new IdleProcess();
        }

        @Override
        public JsonNode order(Listing scene) {
            return Json.object();
        }

        @Override
        public String delegate(Listing scene) {
            return "";
        }

        @Override
        public void revoke(Listing scene) {}
    }

    /** It has ended, so it is sent no orders. */
    private static final class IdleProcess extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
