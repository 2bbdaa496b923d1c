package dev.plinth.api.identity;

/**
 * A secp256k1 key to hand to another process, as a storage delegation does. Each part is {@code 0x}
 * and lower-case hexadecimal digits. Immutable.
 *
 * @param publicKey uncompressed
 */
public record KeyPair(String privateKey, String publicKey, String address) {
    /** Only the address, so that no log gets the secret. */
    @Override
    public String toString() {
        return address;
    }
}
