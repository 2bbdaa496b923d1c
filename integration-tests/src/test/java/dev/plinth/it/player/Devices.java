package dev.plinth.it.player;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Input.Stick;
import dev.plinth.api.space.Typing;
import dev.plinth.it.FakeWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A window whose keyboard, mouse and gamepad a test holds. */
final class Devices extends FakeWindow {
    static final Size SIZE = new Size(200, 100);

    Set<Button> held = Set.of();
    Input.Cursor cursor = new Input.Cursor(100, 50);
    Stick left = Stick.AT_REST;
    Stick right = Stick.AT_REST;
    float mouseX;
    float wheel;
    boolean locked;
    float fieldOfView;
    int drawn;
    final List<Float> drawnAtX = new ArrayList<>();

    void letGo() {
        held = Set.of();
        cursor = new Input.Cursor(100, 50);
        left = Stick.AT_REST;
        right = Stick.AT_REST;
        mouseX = 0;
        wheel = 0;
    }

    @Override
    public Input poll() {
        return new Input(held, mouseX, 0, Optional.of(cursor), left, right, wheel, Typing.NONE);
    }

    @Override
    public void lockPointer(boolean lock) {
        locked = lock;
    }

    @Override
    public int draw(View view) {
        fieldOfView = view.fieldOfView();
        drawnAtX.clear();
        view.forEachDrawable(
                (origin, matrix, _, _) -> drawnAtX.add((float) origin.x() + matrix.m30()));
        drawn = drawnAtX.size();
        return drawn;
    }

    @Override
    public Size size() {
        return SIZE;
    }
}
