package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;

/** Where a display's frames go, and where its input comes from. */
interface Output {
    Input poll();

    default void lockPointer(boolean locked) {}

    default void setTitle(String title) {}

    boolean closeRequested();

    Size size();

    /** Makes room for a frame; false if there is none for now, as in a minimised window. */
    boolean acquire(GpuFrame frame);

    /** Submits a frame for which there is room, and shows its picture. */
    void submit(GpuFrame frame, ImageLevel picture);
}
