package dev.plinth.it;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;

/** A window that needs no Vulkan, and is its own renderer. */
public abstract class FakeWindow implements Renderer, Display {
    @Override
    public Capture capture(View view, Size size) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Display openWindow(Size size, String title) {
        return this;
    }

    @Override
    public Display openOffscreen(Size size) {
        return this;
    }

    @Override
    public boolean closeRequested() {
        return false;
    }

    @Override
    public void close() {}
}
