package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Sky;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Where a display's frames go, and where its input comes from. It outlasts any one device. */
interface Output {
    Input poll();

    default void lockPointer(boolean locked) {}

    default void setTitle(String title) {}

    default void editText(Optional<Rect> caret) {}

    default void copy(String text) {}

    default float scale() {
        return 1;
    }

    boolean closeRequested();

    Size size();

    /** Whether anybody would see a frame now. */
    boolean wantsFrame(View view);

    double timeOfDay(Sky sky);

    /** Opens a device that can draw here. */
    Link connect(Lifetime lifetime, Instance instance, Device.Limits limits);

    /**
     * A device, and its way to this output.
     *
     * @param submit submits a frame, and shows its picture
     */
    record Link(Device device, BiConsumer<GpuFrame, ImageLevel> submit) {}
}
