package dev.plinth.api.scene;

import java.util.function.Supplier;

/**
 * Names something that a scene keeps for a bundle, so that it survives the bundle's swap. It must
 * be made of JDK, protocol and kernel-api classes only, or it would pin the old class loader; and
 * it must be thread-safe if several threads use it.
 *
 * @param name unique among bundles: prefix it with the bundle's own
 * @param initial makes the value on first use
 */
public record StateKey<T>(String name, Supplier<T> initial) {}
