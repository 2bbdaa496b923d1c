package dev.plinth.it.server;

import dev.plinth.api.asset.Size;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.Typesetter;
import dev.plinth.it.FakeWindow;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestProject;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** An engine with the shipped viewer as its system scene, and a window that a test steers. */
final class Watcher extends FakeWindow {
    private static final Size SIZE = new Size(1280, 720);

    final TestEngine engine;

    private final List<Vector3d> columns = new ArrayList<>();
    private final List<String> typeset = new ArrayList<>();
    private TestScene viewer;
    private Set<Button> held = Set.of();
    private Input.Cursor cursor = new Input.Cursor(640, 600);
    private float motionX;
    private float motionY;
    private boolean locked;
    private int figures;

    Watcher(TestEngine.Builder builder) {
        engine =
                builder.window(this, SIZE)
                        .without("dev.plinth.hud")
                        .without("dev.plinth.avatars")
                        .start();
        Typesetter real = engine.service(Typesetter.class);
        engine.provide(
                Typesetter.class,
                (text, style, box) -> {
                    typeset.add(text);
                    return real.layout(text, style, box);
                });
        LocalPlayer.of(engine.space()).spawn(true);
    }

    SceneDefinition shipped() {
        return engine.definition(TestProject.current().installation().resolve("lib/viewer"));
    }

    TestScene watch(String view) {
        if (viewer != null) {
            engine.unload(viewer);
        }
        typeset.clear();
        viewer = engine.load(shipped().asSystem(Map.of("server_view", view)));
        awaitText("Server view");
        return viewer;
    }

    void awaitText(String start) {
        engine.stepUntil(() -> typeset.stream().anyMatch(text -> text.startsWith(start)));
    }

    List<String> typeset() {
        return typeset;
    }

    /** The feet of each marker that was last drawn. */
    List<Vector3d> markers() {
        return List.copyOf(columns);
    }

    /** How many bodies the engine itself last drew. */
    int figures() {
        return figures;
    }

    void hold(int frames, Button... buttons) {
        held = Set.of(buttons);
        engine.step(frames);
        held = Set.of();
        engine.step(3);
    }

    void clickRow(int row) {
        cursor = new Input.Cursor(1120, 82 + 24f * row);
        engine.step(2);
        hold(2, Button.MOUSE_LEFT);
        cursor = new Input.Cursor(640, 600);
        engine.step(2);
    }

    void moveMouse(float right, float down) {
        motionX = right;
        motionY = down;
        engine.step(4);
    }

    Vector3d eye() {
        return new Vector3d(engine.space().camera().position());
    }

    Vector3d forward() {
        return engine.space().camera().rotation().transform(new Vector3d(0, 0, 1));
    }

    boolean locked() {
        return locked;
    }

    @Override
    public Input poll() {
        var input =
                new Input(
                        held,
                        motionX,
                        motionY,
                        locked ? Optional.empty() : Optional.of(cursor),
                        Input.Stick.AT_REST,
                        Input.Stick.AT_REST,
                        0,
                        Typing.NONE);
        motionX = 0;
        motionY = 0;
        return input;
    }

    @Override
    public void lockPointer(boolean lock) {
        locked = lock;
    }

    @Override
    public int draw(View view) {
        columns.clear();
        view.forEachDrawable(
                (origin, matrix, _, _) -> {
                    float height = matrix.getScale(new Vector3f()).y;
                    if (Math.abs(height - 1.9f) < 1e-3) {
                        columns.add(
                                new Vector3d(origin)
                                        .add(
                                                matrix.m30(),
                                                matrix.m31() - height / 2,
                                                matrix.m32()));
                    }
                });
        figures = 0;
        view.forEachLoose((_, _, _, _) -> figures++);
        return 0;
    }

    @Override
    public Size size() {
        return SIZE;
    }

    void end() {
        engine.close();
    }
}
