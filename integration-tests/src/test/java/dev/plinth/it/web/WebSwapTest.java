package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

class WebSwapTest {
    private static final int COLLECTIONS = 50;
    private static final String USE_EVERYTHING =
            """
            const { body } = await SignedFetch.signedFetch({ url: `${http}/signed` })
            const { status } = await fetch(`${http}/zeros?gzip&bytes=10`)
            const { jsonAnyResponse } = await EthereumController.sendAsync({ id: 1, method: 'eth_requestAccounts' })
            say(JSON.parse(body).signer, status, JSON.parse(jsonAnyResponse).error.code)
            """;

    @Test
    void bundlesThatWereInUseAreSwappedUnderASceneAndCollected() {
        try (TestEngine engine =
                Probe.start(
                        TestEngine.builder()
                                .realTime()
                                .set(
                                        "ethereum.wallet",
                                        "http://" + WebServers.get().main() + "/rpc"))) {
            Probe probe = Probe.preview(engine);
            List<String> before = probe.run(USE_EVERYTHING);
            assertThat(before).singleElement().asString().matches("0x[0-9a-f]{40} 200 4001");
            probe.run(
                    """
                    globalThis.socket = new WebSocket(ws)
                    await next(socket, 'open')
                    globalThis.ending = next(socket, 'error')
                    """);

            var old = new HashMap<String, WeakReference<ClassLoader>>();
            for (String name : List.of("web-globals", "identity", "consent")) {
                old.put(name, swap(engine, name));
            }
            assertThat(
                            probe.run(
                                    "socket.send('same socket'); say((await next(socket, 'message')).data)"))
                    .containsExactly("same socket");

            old.put("network", swap(engine, "network"));
            assertThat(probe.run("say((await ending).message)"))
                    .containsExactly("the network bundle was stopped");
            assertThat(probe.run(USE_EVERYTHING)).isEqualTo(before);

            for (int i = 0; i < COLLECTIONS && !old.isEmpty(); i++) {
                engine.step(5);
                System.gc();
                old.values().removeIf(loader -> loader.refersTo(null));
            }
            assertThat(old.keySet()).as("class loaders that are still held").isEmpty();
        }
    }

    private static WeakReference<ClassLoader> swap(TestEngine engine, String name) {
        String symbolicName = "dev.plinth." + name;
        Bundle running =
                Stream.of(engine.context().getBundles())
                        .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
                        .findFirst()
                        .orElseThrow();
        var loader = new WeakReference<>(running.adapt(BundleWiring.class).getClassLoader());
        engine.dropIn(name + ".jar", Shipped.jar(symbolicName));
        return loader;
    }
}
