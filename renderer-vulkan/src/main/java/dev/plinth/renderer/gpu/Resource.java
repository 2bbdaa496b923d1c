package dev.plinth.renderer.gpu;

/** Something native that must be released, once. */
@FunctionalInterface
public interface Resource extends AutoCloseable {
    @Override
    void close();
}
