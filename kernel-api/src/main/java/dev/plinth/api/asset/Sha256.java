package dev.plinth.api.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A SHA-256 digest, by which files, bodies and realms are named. Immutable.
 *
 * @param bytes all 32
 */
public record Sha256(ByteString bytes) {
    /** The digest of these bytes. Any thread. */
    public static Sha256 of(ByteString content) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            content.asReadOnlyByteBufferList().forEach(digest::update);
            return new Sha256(ByteString.copyFrom(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** The digest of these bytes. Any thread. */
    public static Sha256 of(byte[] content) {
        return of(UnsafeByteOperations.unsafeWrap(content));
    }

    /** The digest of this text in UTF-8. Any thread. */
    public static Sha256 of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** In 64 lower-case digits. Any thread. */
    public String hex() {
        return HexFormat.of().formatHex(bytes.toByteArray());
    }
}
