package dev.plinth.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.net.Urls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judges addresses only: nothing here opens a socket or looks up a name. */
class ReachTest {
    private static final Reach REMOTE = new Reach(Trust.REMOTE, false, Set.of());
    private static final Reach.Resolver NO_LOOKUP =
            name -> {
                throw new AssertionError("looked up " + name);
            };

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost",
                "LOCALHOST.",
                "app.localhost",
                "127.0.0.1",
                "127.255.255.254",
                "127.1",
                "2130706433",
                "0x7f.1",
                "0177.0.0.1",
                "0",
                "10.0.0.1",
                "100.64.0.0",
                "100.127.255.255",
                "169.254.0.1",
                "172.16.0.0",
                "172.31.255.255",
                "192.0.0.1",
                "192.168.0.1",
                "198.19.255.255",
                "224.0.0.1",
                "255.255.255.255",
                "[::]",
                "[::1]",
                "[::ffff:127.0.0.1]",
                "[::ffff:a00:1]",
                "[::10.0.0.1]",
                "[64:ff9b::10.0.0.1]",
                "[64:ff9b:1::1]",
                "[2001::1]",
                "[2002:7f00:1::]",
                "[fc00::1]",
                "[fdff::1]",
                "[fe80::1]",
                "[fec0::1]",
                "[ff02::1]"
            })
    void aRemoteSceneIsRefusedAPrivateAddressThatAPreviewMayReach(String host) throws Exception {
        URI url = Urls.parse("https://" + host);

        assertThatThrownBy(() -> REMOTE.permitted(url, NO_LOOKUP))
                .hasMessageEndingWith("cannot reach loopback or private addresses");
        assertThat(new Reach(Trust.PREVIEW, false, Set.of()).permitted(url, NO_LOOKUP))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "126.255.255.255",
                "128.0.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "223.255.255.255",
                "[2001:200::]",
                "[2a00::]",
                "[64:ff9b::11.0.0.0]"
            })
    void aPublicAddressIsPermittedOnlyWithTlsAndNotOffline(String host) throws Exception {
        assertThat(REMOTE.permitted(Urls.parse("wss://" + host), NO_LOOKUP))
                .singleElement()
                .extracting(InetSocketAddress::getPort)
                .isEqualTo(443);
        assertThatThrownBy(() -> REMOTE.permitted(Urls.parse("http://" + host), NO_LOOKUP))
                .hasMessageEndingWith("must use https or wss");
        for (Trust trust : Trust.values()) {
            assertThatThrownBy(
                            () ->
                                    new Reach(trust, true, Set.of())
                                            .permitted(Urls.parse("https://" + host), NO_LOOKUP))
                    .hasMessageEndingWith("is offline");
        }
    }

    @Test
    void aNameIsJudgedByWhatItResolvesTo() throws Exception {
        URI url = Urls.parse("https://scene.test");
        InetAddress loopback = InetAddress.ofLiteral("127.0.0.1");
        InetAddress open = InetAddress.ofLiteral("11.0.0.0");

        assertThatThrownBy(() -> REMOTE.permitted(url, _ -> new InetAddress[] {loopback}))
                .hasMessageStartingWith("scene.test is refused");
        assertThat(REMOTE.permitted(url, _ -> new InetAddress[] {loopback, open}))
                .containsExactly(new InetSocketAddress(open, 443));
    }

    @Test
    void offlineNoNameIsLookedUp() throws Exception {
        var offline = new Reach(Trust.USER, true, Set.of());

        assertThatThrownBy(() -> offline.permitted(Urls.parse("https://scene.test"), NO_LOOKUP))
                .hasMessage("scene.test is refused: the engine is offline");
        assertThat(offline.permitted(Urls.parse("http://localhost:8000"), NO_LOOKUP)).hasSize(2);
    }

    @Test
    void anAllowedEndpointOpensThatPortAlone() throws Exception {
        var reach =
                new Reach(
                        Trust.REMOTE,
                        false,
                        Set.of(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 8000)));

        assertThat(reach.permitted(Urls.parse("http://localhost:8000"), NO_LOOKUP))
                .containsExactlyElementsOf(reach.allowed());
        assertThatThrownBy(() -> reach.permitted(Urls.parse("http://127.0.0.1:8001"), NO_LOOKUP))
                .isInstanceOf(IOException.class);
    }

    @Test
    void settingsSayWhetherTheEngineIsOfflineAndWhatIsAllowed() {
        Reach reach =
                Reach.of(
                        Trust.REMOTE,
                        new Given(
                                Map.of(
                                        Settings.OFFLINE,
                                        "true",
                                        "network.allow",
                                        "LocalHost:80 , [::1]:9000,")));

        assertThat(reach.offline()).isTrue();
        assertThat(reach.allowed())
                .map(endpoint -> endpoint.getAddress().getHostAddress() + " " + endpoint.getPort())
                .containsExactlyInAnyOrder(
                        "127.0.0.1 80", "0:0:0:0:0:0:0:1 80", "0:0:0:0:0:0:0:1 9000");
        assertThat(Reach.of(Trust.REMOTE, new Given(Map.of()))).isEqualTo(REMOTE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "scene.test:80", "http://127.0.0.1:80"})
    void anAllowedEntryThatIsNoAddressWithAPortIsNamed(String entry) {
        assertThatThrownBy(() -> Reach.of(Trust.REMOTE, new Given(Map.of("network.allow", entry))))
                .isInstanceOf(SettingsException.class)
                .hasMessageContainingAll("network.allow", entry);
    }

    private record Given(Map<String, String> values) implements Settings {
        @Override
        public Optional<String> text(String key) {
            return Optional.ofNullable(values.get(key));
        }

        @Override
        public boolean flag(String key, boolean fallback) {
            return text(key).map(Boolean::parseBoolean).orElse(fallback);
        }

        @Override
        public double positive(String key, double fallback) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void override(String key, String value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void store(String key, String value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Path dataFolder() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Path cacheFolder() {
            throw new UnsupportedOperationException();
        }
    }
}
