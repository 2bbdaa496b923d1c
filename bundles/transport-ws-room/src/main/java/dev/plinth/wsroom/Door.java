package dev.plinth.wsroom;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Logins;
import java.security.SignatureException;
import java.util.Optional;

/**
 * Decides who may log in under which name. Thread-safe.
 *
 * @param serverWallet the only one that may be {@link Comms#SERVER}; without it, any local program
 */
record Door(Services services, Optional<String> serverWallet) {
    /**
     * Takes some milliseconds.
     *
     * @param local whether the client is on this machine, and is not a web page
     */
    void check(String name, String challenge, String chain, boolean local)
            throws SignatureException {
        String wallet =
                services.find(Logins.class)
                        .orElseThrow(
                                () -> new SignatureException("no identity bundle is installed"))
                        .verify(chain, challenge);
        if (name.equals(Comms.SERVER)) {
            if (!serverWallet.map(String::strip).map(wallet::equalsIgnoreCase).orElse(local)) {
                throw new SignatureException("this wallet may not be the authoritative server");
            }
        } else if (!name.equals(wallet)) {
            throw new SignatureException("the chain belongs to another wallet");
        }
    }
}
