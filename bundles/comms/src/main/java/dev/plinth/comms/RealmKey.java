package dev.plinth.comms;

import dev.plinth.api.asset.Sha256;

/** The name under which the players of a local preview meet on Pulse. */
final class RealmKey {
    static final int MAX_LENGTH = 255;
    private static final String PREFIX = "lsd:";

    private RealmKey() {}

    static String ofPreview(String entityId) {
        return PREFIX.length() + entityId.length() <= MAX_LENGTH
                ? PREFIX + entityId
                : PREFIX + "sha256:" + Sha256.of(entityId).hex();
    }
}
