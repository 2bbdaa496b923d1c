package dev.plinth.it.realm;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.it.FakeWindow;
import java.util.Set;

/** A window that needs no Vulkan. It visits every mesh, draws none, and keeps its title. */
public final class BlankWindow extends FakeWindow {
    public static final Size SIZE = new Size(320, 240);

    private String title = "";
    private int meshes;
    private Input input = Input.NONE;

    /** Holds these keys down, and lets the others go. */
    public void hold(Input.Button... keys) {
        input = new Input(Set.of(keys), 0, 0);
    }

    public String title() {
        return title;
    }

    /** Of the last frame. */
    public int meshes() {
        return meshes;
    }

    @Override
    public void setTitle(String title) {
        this.title = title;
    }

    @Override
    public int draw(View view) {
        meshes = 0;
        view.forEachDrawable((_, _, _, _) -> meshes++);
        return meshes;
    }

    @Override
    public Input poll() {
        return input;
    }

    @Override
    public Size size() {
        return SIZE;
    }
}
