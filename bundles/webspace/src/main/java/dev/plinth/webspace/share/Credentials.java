package dev.plinth.webspace.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.webspace.save.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The key with which this player answers challenges. It is made once, and stays on this machine.
 */
final class Credentials {
    private static final String VERSION = "plinth-webspace-key 1";
    private static final Pattern CHALLENGE = Pattern.compile("[0-9a-f]{40}");

    private final OwnerKey key;
    private final PrivateKey secret;

    private Credentials(OwnerKey key, PrivateKey secret) {
        this.key = key;
        this.secret = secret;
    }

    /**
     * Reads an identity's key in a folder that only the user can open, and makes both if need be.
     * Blocks.
     */
    static Credentials in(Path folder, String address) throws IOException {
        Path file = folder.resolve(address + ".key");
        if (!Files.exists(file)) {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            Credentials made = fresh();
            String secret = Base64.getEncoder().encodeToString(made.secret.getEncoded());
            SafeFiles.create(
                    file,
                    String.join("\n", VERSION, made.key.x(), made.key.y(), secret, "")
                            .getBytes(UTF_8));
        }
        List<String> lines = Files.readAllLines(file);
        if (lines.size() < 4 || !lines.getFirst().equals(VERSION)) {
            throw new IOException(file + " is no key of this version");
        }
        try {
            var secret = new PKCS8EncodedKeySpec(Base64.getDecoder().decode(lines.get(3)));
            return new Credentials(
                    new OwnerKey(lines.get(1), lines.get(2)),
                    KeyFactory.getInstance("EC").generatePrivate(secret));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(file + " is damaged", e);
        }
    }

    /** A key that is stored nowhere. */
    static Credentials fresh() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec(OwnerKey.CURVE));
            KeyPair pair = generator.generateKeyPair();
            return new Credentials(OwnerKey.of((ECPublicKey) pair.getPublic()), pair.getPrivate());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    static String newChallenge() {
        byte[] bytes = new byte[20];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    OwnerKey key() {
        return key;
    }

    /**
     * Signs nothing but a challenge. A peer who had its own address signed as one could pass this
     * player's answers off as its own.
     */
    Optional<Message.Proof> answer(String challenge, String ownAddress) {
        return CHALLENGE.matcher(challenge).matches()
                ? Optional.of(new Message.Proof(key, sign(challenge), sign(ownAddress)))
                : Optional.empty();
    }

    private String sign(String text) {
        try {
            Signature signature = Signature.getInstance(OwnerKey.SIGNATURE);
            signature.initSign(secret);
            signature.update(text.getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
