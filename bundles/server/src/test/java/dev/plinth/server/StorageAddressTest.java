package dev.plinth.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.Realm;
import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorageAddressTest {
    @ParameterizedTest
    @CsvSource({
        "false, https://storage.decentraland.org/values/a%2Fb?x=1#y, /values/a%2Fb?x=1",
        "false, https://STORAGE.decentraland.zone/players/0x1/values, /players/0x1/values",
        "false, https://storage.decentraland.org/values?prefix=/../, /values?prefix=/../",
        "true, http://127.0.0.1:1/realms/a/env/KEY, /env/KEY",
        "false, http://127.0.0.1:1/realms/a/env/KEY,",
        "true, http://127.0.0.1:1/realms/ab/env/KEY,",
        "false, http://storage.decentraland.org/values/a,",
        "false, https://storage.decentraland.org.example/values/a,",
        "false, https://storage.decentraland.org@example.org/values/a,",
        "false, https://storage.decentraland.org:8443/values/a,",
        "false, https://storage.decentraland.org/debug/processes,",
        "false, https://storage.decentraland.org/values/../debug,",
        "false, https://storage.decentraland.org/values/%2E%2e/debug,"
    })
    void onlyTheStoragesOwnRoutesAreRecognised(boolean preview, URI url, String route) {
        var realm = new Realm("a", "http://127.0.0.1:1/realms/a", 0, "", preview);

        assertThat(StorageAddress.routeOf(url, realm)).isEqualTo(Optional.ofNullable(route));
    }
}
