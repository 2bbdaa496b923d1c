package dev.plinth.comms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The name under which the players of a local preview meet on Pulse. */
final class RealmKey {
    static final int MAX_LENGTH = 255;
    private static final String PREFIX = "lsd:";

    private RealmKey() {}

    static String ofPreview(String entityId) {
        return PREFIX.length() + entityId.length() <= MAX_LENGTH
                ? PREFIX + entityId
                : PREFIX + "sha256:" + sha256(entityId);
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
