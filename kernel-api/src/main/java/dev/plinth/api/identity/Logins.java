package dev.plinth.api.identity;

import java.security.SignatureException;
import org.osgi.annotation.versioning.ProviderType;

/** Service: checks other players' signatures, and makes players for a test. Thread-safe. */
@ProviderType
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

    /** A guest with a new key, which is stored nowhere. */
    Identity throwaway(String name);
}
