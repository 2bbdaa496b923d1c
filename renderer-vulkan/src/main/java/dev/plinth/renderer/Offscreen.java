package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;

/** Frames that nobody sees. */
record Offscreen(Size size) implements Output {
    @Override
    public Input poll() {
        return Input.NONE;
    }

    @Override
    public boolean closeRequested() {
        return false;
    }

    @Override
    public boolean acquire(GpuFrame frame) {
        return true;
    }

    @Override
    public void submit(GpuFrame frame, ImageLevel picture) {
        frame.submit();
    }
}
