package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.window.Swapchain;
import dev.plinth.renderer.window.Window;

/** Frames shown in a window. */
record Windowed(Window window, Swapchain swapchain) implements Output {
    @Override
    public Input poll() {
        return window.poll();
    }

    @Override
    public void setTitle(String title) {
        window.setTitle(title);
    }

    @Override
    public void lockPointer(boolean locked) {
        window.lockPointer(locked);
    }

    @Override
    public boolean closeRequested() {
        return window.closeRequested();
    }

    @Override
    public Size size() {
        return window.size();
    }

    @Override
    public boolean acquire(GpuFrame frame) {
        return !window.minimised() && swapchain.acquire(frame, window.size());
    }

    @Override
    public void submit(GpuFrame frame, ImageLevel picture) {
        swapchain.present(frame, picture);
    }
}
