package dev.plinth.api.scene;

/**
 * Where a scene was found.
 *
 * @param preview whether the scene is under development on this machine, and so may reach its
 *     loopback and private addresses
 */
public record Realm(
        String name, String baseUrl, int networkId, String commsAdapter, boolean preview) {}
