package dev.plinth.it.player;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Input.Button;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One engine for a class. Each test gets an empty parcel, and a player at 8,0,2 who faces +Z. */
final class Playground
        implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    static final int SECOND = 30;

    private static final String HELPERS =
            """
            globalThis.PLAYER = engine.PlayerEntity
            globalThis.CAMERA = engine.CameraEntity
            globalThis.v = Vector3.create
            globalThis.place = (position, scale = v(1, 1, 1), pitch = 0, yaw = 0) => {
              const entity = engine.addEntity()
              const rotation = Quaternion.fromEulerDegrees(pitch, yaw, 0)
              Transform.create(entity, { position, scale, rotation })
              return entity
            }
            globalThis.block = (...where) => {
              const entity = place(...where)
              MeshCollider.setBox(entity)
              return entity
            }
            """;

    final Devices devices = new Devices();
    TestEngine engine;
    TestScene scene;
    private Puppets puppets;
    private int heard;
    private int swaps;
    private int complaintsExpected;

    @Override
    public void beforeAll(ExtensionContext context) {
        // The HUD's chat would take the keyboard from a test that types Enter.
        engine =
                TestEngine.builder()
                        .without("dev.plinth.hud")
                        .scriptEngine("v8")
                        .window(devices, Devices.SIZE)
                        .start();
        puppets = new Puppets(engine);
        player().spawn(true);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        devices.letGo();
        player().setView(CameraType.CT_THIRD_PERSON);
        feet().set(8, 0, 2);
        engine.space().player().rotation().identity();
        scene = puppets.load();
        heard = 0;
        complaintsExpected = 0;
        run(HELPERS);
        look(8, 2.1, 100);
        hold(SECOND, Button.ESCAPE);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> complaints = scene.engineLog();
        engine.unload(scene);
        assertThat(complaints).hasSize(complaintsExpected);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        engine.close();
    }

    void expectComplaint(String words) {
        assertThat(scene.engineLog().get(complaintsExpected++)).contains(words);
    }

    LocalPlayer player() {
        return LocalPlayer.of(engine.space());
    }

    Vector3d feet() {
        return engine.space().player().position();
    }

    Vector3d camera() {
        return engine.space().camera().position();
    }

    /** Returns once the player has felt what the code did. */
    void run(String code) {
        puppets.run(scene, code);
        step(1);
    }

    String eval(String expression) {
        String value = puppets.run(scene, "console.log(String(" + expression + "))").getLast();
        heard = scene.log().size();
        return value;
    }

    /** What the scene has logged since this was last asked. */
    List<String> news() {
        step(2);
        List<String> log = scene.log();
        List<String> news = log.subList(heard, log.size());
        heard = log.size();
        return news;
    }

    void step(int frames) {
        engine.step(frames);
    }

    void look(double x, double y, double z) {
        player().lookAt(new Vector3d(x, y, z));
        step(1);
    }

    /** Returns the greatest height of the feet meanwhile. */
    double hold(int frames, Button... buttons) {
        devices.held = Set.of(buttons);
        double highest = feet().y;
        for (int i = 0; i < frames; i++) {
            step(1);
            highest = Math.max(highest, feet().y);
        }
        devices.held = Set.of();
        return highest;
    }

    void tap(Button button) {
        hold(1, button);
        hold(1);
    }

    /** Metres a second over the ground, once at full speed. Starts again from the south. */
    double speed(Button... buttons) {
        feet().set(8, 0, 1);
        hold(20, buttons);
        var before = new Vector3d(feet());
        hold(3, buttons);
        return feet().distance(before) * SECOND / 3;
    }

    void swap(String bundle) {
        String name = "dev.plinth." + bundle;
        engine.dropIn(name + swaps++ + ".jar", Shipped.jar(name));
        assertThat(engine.processLog().getLast()).startsWith("swapped " + name);
    }
}
