package dev.plinth.api.identity;

import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: checks other players' signatures, and makes other identities than the player's.
 * Thread-safe.
 */
@ConsumerType
public interface Logins {
    /**
     * Checks an auth chain, which takes some milliseconds. The expirations in it are compared with
     * the real time. Contract wallets are refused, since only a node could check them.
     *
     * @param chain a JSON array of links; untrusted
     * @param payload what the last link must have signed
     * @return the address of the wallet that it starts from, in lower case
     * @throws SignatureException with a reason that quotes nothing of the chain
     */
    String verify(String chain, String payload) throws SignatureException;

    /**
     * Checks a signed fetch (ADR-44) as {@link #verify} checks a chain. Its timestamp must be
     * within five minutes of the real time. The signature covers neither the query nor the body.
     *
     * @param path as it was sent, without the query
     * @param headers untrusted; names in any letter case
     * @return the signer's address, in lower case
     */
    String verifyRequest(String method, String path, Map<String, String> headers)
            throws SignatureException;

    /** A guest with a new key, which is stored nowhere. */
    Identity throwaway(String name);

    /** The same guest for the same seed. Whoever knows or guesses the seed has its key. */
    Identity seeded(String name, long seed);

    /** A new key, which is stored nowhere. */
    KeyPair newKey();

    /**
     * Signs with a given key. Its chains have two links: the key's address, and its signature.
     *
     * @param privateKey 64 hexadecimal digits, with or without {@code 0x}
     * @throws InvalidKeyException with a reason that quotes nothing of the key
     */
    Identity withKey(String name, String privateKey) throws InvalidKeyException;
}
