package dev.plinth.api.scene;

import decentraland.sdk.components.RealmInfo.PBRealmInfo;
import java.util.Optional;

/**
 * Where a scene was found. Immutable.
 *
 * @param preview whether the scene is under development on this machine, and so may reach its
 *     loopback and private addresses
 * @param local whether the user named it on this machine or its network, so that what it points to,
 *     such as its content and its comms, may be there too
 * @param contentUrl its content server, which has wearables and emotes
 * @param lambdasUrl its server of profiles
 */
public record Realm(
        String name,
        String baseUrl,
        int networkId,
        String commsAdapter,
        boolean preview,
        boolean local,
        Optional<String> contentUrl,
        Optional<String> lambdasUrl) {
    /** A realm that names no servers. */
    public Realm(
            String name,
            String baseUrl,
            int networkId,
            String commsAdapter,
            boolean preview,
            boolean local) {
        this(
                name,
                baseUrl,
                networkId,
                commsAdapter,
                preview,
                local,
                Optional.empty(),
                Optional.empty());
    }

    /** A realm that is local if it is a preview. */
    public Realm(String name, String baseUrl, int networkId, String commsAdapter, boolean preview) {
        this(name, baseUrl, networkId, commsAdapter, preview, preview);
    }

    /** As the protocol describes it to scenes, which are told no room's token. Any thread. */
    public PBRealmInfo info() {
        return PBRealmInfo.newBuilder()
                .setBaseUrl(baseUrl)
                .setRealmName(name)
                .setNetworkId(networkId)
                .setCommsAdapter(commsAdapter.replaceAll("(?i)(access_token=)[^&]*", "$1redacted"))
                .setIsPreview(preview)
                .build();
    }
}
