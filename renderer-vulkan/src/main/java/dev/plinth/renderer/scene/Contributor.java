package dev.plinth.renderer.scene;

/** Draws something beside meshes, such as text. Each is a line in {@code Painter}. */
@FunctionalInterface
public interface Contributor {
    /** Called once a frame, before any pass is recorded: the time to upload and to add drawing. */
    void contribute(Shot shot);
}
