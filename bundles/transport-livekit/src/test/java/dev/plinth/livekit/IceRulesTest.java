package dev.plinth.livekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.net.Urls;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import dev.plinth.livekit.wire.IceServer;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IceRulesTest {
    private static final IceRules OFFLINE =
            new IceRules(true, false, URI.create("ws://127.0.0.1/"), IceRulesTest::isLocal);
    private static final IceRules PUBLIC =
            new IceRules(false, false, URI.create("wss://lk.example/"), IceRulesTest::isLocal);
    private static final IceRules LAN =
            new IceRules(false, false, URI.create("ws://10.0.0.2/"), IceRulesTest::isLocal);

    @Test
    void aScenesServerGathersNoTcpCandidateSinceThatWouldListen() {
        URI hosted = URI.create("wss://lk.example/");

        for (boolean authoritative : List.of(true, false)) {
            var rules = new IceRules(false, authoritative, hosted, IceRulesTest::isLocal);
            assertThat(rules.configuration(List.of()).portAllocatorConfig.isTcpDisabled())
                    .isEqualTo(authoritative);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1,        true,  false, true",
        "::1,              true,  false, true",
        "10.0.0.2,         false, false, true",
        "fd00::2,          false, false, true",
        "203.0.113.7,      false, true,  true",
        "0127.0.0.1,       false, false, false",
        "2130706433,       false, false, false",
        "127.0.0.1.example, false, false, false",
        "face.cafe,        false, false, false",
        "peer.local,       false, false, false",
    })
    void aCandidateIsTriedOnlyWhereItsServerMayLead(
            String address, boolean offline, boolean fromPublic, boolean fromLan) {
        String candidate = candidate(address);

        assertThat(Stream.of(OFFLINE, PUBLIC, LAN).map(rules -> rules.admit(candidate).isPresent()))
                .containsExactly(offline, fromPublic, fromLan);
    }

    @Test
    void theCandidatesThatPionWritesAreTaken() {
        assertThat(
                        List.of(
                                "candidate:2878742611 1 udp 2130706431 203.0.113.7 7882 typ host ufrag kQx/bT+a",
                                "candidate:1 1 tcp 1671430143 203.0.113.7 7881 typ host tcptype passive",
                                "candidate:7 2 udp 1694498815 203.0.113.7 50000 typ srflx raddr 0.0.0.0 rport 50000"))
                .allSatisfy(line -> assertThat(PUBLIC.admit(line)).contains(line));
    }

    @Test
    void relaysAreNotUsedOfflineNorOnAPublicServersPrivateAddresses() {
        var servers =
                List.of(
                        IceServer.newBuilder()
                                .addAllUrls(
                                        List.of(
                                                "turns:turn.example:443?transport=tcp",
                                                "stun:10.0.0.9:3478",
                                                "http://x"))
                                .build());

        assertThat(OFFLINE.configuration(servers).iceServers).isEmpty();
        assertThat(PUBLIC.configuration(servers).iceServers.getFirst().urls)
                .containsExactly("turns:turn.example:443?transport=tcp");
        assertThat(LAN.configuration(servers).iceServers.getFirst().urls).hasSize(2);
    }

    @FuzzTest
    void howeverADescriptionIsDamagedOfflineLeavesItNoOtherAddressAndNoFormat() {
        Fuzz.text("v=0\r\na=" + candidate("127.0.0.1") + "\r\na=" + candidate("203.0.113.7") + "\n")
                .words("a=", ".", "é")
                .rounds(2000)
                .check(
                        sdp -> {
                            List<String> lines = List.of(OFFLINE.screen(sdp).split("\r\n", -1));
                            assertThat(String.join("", lines)).matches("[ -~&&[^%]]*");
                            List<String> addresses =
                                    lines.stream()
                                            .filter(line -> line.startsWith("a=candidate"))
                                            .map(line -> line.split(" ", -1)[4])
                                            .toList();
                            assertThat(addresses).allMatch(address -> address.startsWith("127."));
                            Fuzz.accepted(addresses.stream().findAny());
                        });
    }

    private static boolean isLocal(URI url) {
        return Urls.host(url).matches("localhost|(127|10)\\..*|::1|fd.*");
    }

    private static String candidate(String address) {
        return "candidate:1 1 udp 2130706431 " + address + " 7882 typ host";
    }
}
