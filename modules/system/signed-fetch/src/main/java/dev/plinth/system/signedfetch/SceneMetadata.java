package dev.plinth.system.signedfetch;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sha256;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.TreeMap;

/** What a signature says about the scene that asked for it. The scene has no say in it. */
final class SceneMetadata {
    /** Services refuse this signer what only the player's own client may do. */
    private static final String SIGNER = "decentraland-kernel-scene";

    private static final int SEPOLIA = 11_155_111;

    private SceneMetadata() {}

    static Map<String, Object> of(SceneDefinition scene, boolean guest, ByteString body) {
        Realm realm = scene.realm();
        boolean testNetwork = realm.networkId() == SEPOLIA;
        var metadata =
                new TreeMap<String, Object>(
                        Map.of(
                                "signer",
                                SIGNER,
                                "sceneId",
                                scene.id(),
                                "parcel",
                                scene.manifest().base().toString(),
                                "tld",
                                testNetwork ? "zone" : "org",
                                "network",
                                testNetwork ? "sepolia" : "mainnet",
                                "isGuest",
                                guest,
                                "realm",
                                new TreeMap<>(
                                        Map.of(
                                                "hostname",
                                                hostname(realm),
                                                "protocol",
                                                "v3",
                                                "serverName",
                                                realm.name()))));
        if (!body.isEmpty()) {
            metadata.put("hashPayload", Sha256.of(body).hex());
        }
        return metadata;
    }

    private static String hostname(Realm realm) {
        try {
            return Urls.parse(realm.baseUrl()).getRawAuthority();
        } catch (URISyntaxException _) {
            // A folder's URL has no host.
            return "localhost";
        }
    }
}
