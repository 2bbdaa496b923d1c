package dev.plinth.api.identity;

/**
 * One link of an auth chain. Immutable.
 *
 * @param type {@code SIGNER}, {@code ECDSA_EPHEMERAL} or {@code ECDSA_SIGNED_ENTITY}
 */
public record AuthLink(String type, String payload, String signature) {}
