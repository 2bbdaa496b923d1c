package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.TestEngine;
import java.util.function.UnaryOperator;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** In real time, so that frames go on while a request hangs. */
class NetworkRulesTest {
    private static final String PRIVATE =
            "is refused: a remote scene cannot reach loopback or private addresses";
    private static final WebServers SERVERS = WebServers.get();
    private static TestEngine engine;

    @BeforeAll
    static void start() {
        engine = Probe.start(TestEngine.builder().realTime().set("network.allow", SERVERS.main()));
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @Test
    void aRemoteSceneCannotReachLoopbackAtAnyHopWhileAPreviewCan() {
        String attempts =
                """
                const port = other.split(':')[1]
                for (const host of [other, `localhost:${port}`, `0x7f.1:${port}`, `[::ffff:127.0.0.1]:${port}`]) {
                  await failure(() => fetch(`http://${host}/echo`))
                }
                await failure(() => fetch(`${http}/redirect?to=${encodeURIComponent(`/redirect?to=http://${other}/echo`)}`))
                await failure(() => SignedFetch.signedFetch({ url: `${http}/redirect?to=http://${other}/echo` }))
                const socket = new WebSocket(`ws://${other}/socket`)
                say(await Promise.race([next(socket, 'error').then((event) => event.message), next(socket, 'open').then(() => 'no failure')]))
                socket.close()
                """;
        int before = SERVERS.seen("otherConnections").asInt();
        Probe remote = Probe.remote(engine);

        assertThat(remote.run("say((await fetch(`${http}/redirect?to=/echo`)).status)"))
                .containsExactly("200");
        assertThat(remote.run(attempts)).hasSize(7).allMatch(line -> line.endsWith(PRIVATE));
        assertThat(SERVERS.seen("otherConnections").asInt()).isEqualTo(before);

        assertThat(Probe.preview(engine).run(attempts)).hasSize(7).containsOnly("no failure");
        assertThat(SERVERS.seen("otherConnections").asInt()).isEqualTo(before + 7);
    }

    @Test
    void tlsNeedsATrustedCertificateForTheHostsName() throws Exception {
        Probe probe = Probe.preview(engine);
        String untrusted = "the server's certificate is not trusted";
        assertThat(
                        probe.run(
                                """
                await failure(() => fetch(`https://localhost:${securePort}/echo`))
                say((await next(new WebSocket(`wss://localhost:${securePort}/socket`), 'error')).message)
                """))
                .hasSize(2)
                .allSatisfy(line -> assertThat(line).contains(untrusted));

        SSLContext usual = SSLContext.getDefault();
        SSLContext.setDefault(SERVERS.trustingTheCertificate());
        try {
            assertThat(
                            probe.run(
                                    """
                    say((await (await fetch(`https://localhost:${securePort}/zeros?bytes=300000`)).text()).length)
                    const socket = new WebSocket(`wss://localhost:${securePort}/socket`)
                    socket.onopen = () => socket.send('secure')
                    say((await next(socket, 'message')).data)
                    socket.close()
                    await failure(() => fetch(`https://127.0.0.1:${securePort}/echo`))
                    """))
                    .satisfiesExactly(
                            length -> assertThat(length).isEqualTo("300000"),
                            echo -> assertThat(echo).isEqualTo("secure"),
                            otherName -> assertThat(otherName).contains(untrusted, "127.0.0.1"));
        } finally {
            SSLContext.setDefault(usual);
        }
    }

    @Test
    void aPortableSceneGetsOnlyThePermissionsThatItDeclares() {
        String attempts =
                """
                await failure(() => fetch(`${http}/echo`))
                await failure(() => SignedFetch.signedFetch({ url: `${http}/echo` }))
                await failure(() => SignedFetch.getHeaders({ url: `${http}/echo` }))
                const socket = new WebSocket(ws)
                say(await Promise.race([next(socket, 'error').then((event) => event.message), next(socket, 'open').then(() => 'no failure')]))
                socket.close()
                """;
        UnaryOperator<String> needed =
                line -> line.replaceAll(".* needs (\\w+) under requiredPermissions.*", "$1");

        assertThat(Probe.portable(engine).run(attempts))
                .map(needed)
                .containsExactly("USE_FETCH", "USE_FETCH", "USE_FETCH", "USE_WEBSOCKET");
        assertThat(Probe.portable(engine, "USE_FETCH", "USE_WEBSOCKET").run(attempts))
                .hasSize(4)
                .containsOnly("no failure");
    }

    @Test
    void whatASceneOpenedIsClosedWhenItIsUnloaded() {
        engine.stepUntil(() -> SERVERS.held() == 0);
        Probe probe = Probe.preview(engine);
        probe.run(
                """
                fetch(`${http}/hang`, { timeout: 300000 })
                await next(new WebSocket(ws), 'open')
                """);
        engine.stepUntil(() -> SERVERS.held() == 2);

        engine.unload(probe.scene());

        engine.stepUntil(() -> SERVERS.held() == 0);
        assertThat(SERVERS.seen("lastCloseCode").asInt()).isEqualTo(1001);
    }
}
