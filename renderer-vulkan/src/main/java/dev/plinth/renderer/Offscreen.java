package dev.plinth.renderer;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Sky;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;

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
    public boolean wantsFrame(View view) {
        return true;
    }

    @Override
    public double timeOfDay(Sky sky) {
        return sky.stillSeconds();
    }

    @Override
    public Link connect(Lifetime lifetime, Instance instance, Device.Limits limits) {
        return new Link(
                new Device(lifetime, instance, VK_NULL_HANDLE, limits),
                (frame, _) -> frame.submit());
    }
}
