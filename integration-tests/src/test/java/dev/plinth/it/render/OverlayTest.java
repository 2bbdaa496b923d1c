package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.quad.DistanceField;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.space.Viewport;
import dev.plinth.it.render.Canvas.Ink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Sheets that bundles draw over the picture, and the overlays for developers. */
class OverlayTest {
    private static final Offset<Double> NEAR = within(0.05);

    private static Easel easel;

    @BeforeAll
    static void start() throws IOException {
        easel = new Easel("medium");
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        easel.close();
    }

    @Test
    void sheetsAreDrawnInOrderWithinTheirClipsAndPicturesLeaveTheHudOut() {
        Color red = new Color(1, 0, 0, 1);
        Color green = new Color(0, 1, 0, 1);
        var square = new Rect(0, 0, 100, 100);
        var drawing =
                easel.engine.provide(
                        SpaceSystem.class,
                        (space, _) -> {
                            Viewport viewport = space.viewport();
                            viewport.draw(
                                    new Sheet(
                                            Sheet.Plane.SCENE,
                                            1,
                                            0,
                                            0,
                                            List.of(new Quad(square, green)),
                                            Optional.of(new Rect(-10, 50, 60, 500))));
                            viewport.draw(
                                    new Sheet(
                                            Sheet.Plane.SCENE,
                                            0,
                                            0,
                                            List.of(new Quad(square, red))));
                            viewport.draw(
                                    new Sheet(
                                            Sheet.Plane.SCENE,
                                            100,
                                            100,
                                            List.of(
                                                    new Quad(
                                                            square,
                                                            Color.WHITE,
                                                            new Fill.Shape(50, 10)))));
                            viewport.draw(
                                    new Sheet(
                                            Sheet.Plane.HUD,
                                            100,
                                            0,
                                            List.of(new Quad(square, red))));
                        });

        Canvas picture = easel.show("").photograph();
        drawing.unregister();

        assertThat(List.of(picture.at(-1.5, 1.5), picture.at(-0.5, 0.5))).containsOnly(Rgb.RED);
        assertThat(picture.ink(Rgb.GREEN).area()).isCloseTo(1, NEAR);
        assertThat(picture.at(1, 1)).as("the HUD").isEqualTo(Rgb.BLACK);
        assertThat(picture.at(0.1, -1)).as("the ring").isEqualTo(Rgb.of(0xffffff));
        assertThat(List.of(picture.at(1, -1), picture.at(0.1, -0.1))).containsOnly(Rgb.BLACK);
    }

    @Test
    void glyphsStayRightWhileTheirStoreGrowsAndWhenItStartsOver() {
        var quads = new ArrayList<Quad>();
        var drawing =
                easel.engine.provide(
                        SpaceSystem.class,
                        (space, _) ->
                                space.viewport().draw(new Sheet(Sheet.Plane.SCENE, 0, 0, quads)));
        quads.add(glyph(0));
        assertThat(easel.show("").photograph().ink().area()).isCloseTo(0.5, NEAR);

        // Each takes a 64th of the store.
        for (int round = 0; round < 2; round++) {
            quads.subList(1, quads.size()).clear();
            Stream.generate(() -> glyph(100)).limit(40).forEach(quads::add);
            easel.after(0.1).photograph();
            Canvas picture = easel.photograph();
            assertThat(picture.ink().area()).isCloseTo(1, NEAR);
            assertThat(List.of(picture.at(-1.5, 1.75), picture.at(0.5, 1.75)))
                    .containsOnly(Rgb.of(0xffffff));
        }
        drawing.unregister();
    }

    @Test
    void f1ShowsAGraphAndFiguresInTheCorner() {
        assertThat(easel.show("").photograph().ink().area()).isZero();

        Canvas picture = with(Input.Button.F1, easel::photograph);

        Ink figures = picture.ink(pixel -> Math.min(pixel.red(), pixel.blue()) > 200);
        assertThat(figures.left()).isBetween(-1.7, -1.55);
        assertThat(figures.height()).as("two lines").isBetween(0.45, 0.65);
        assertThat(easel.after(0.1).photograph().ink().area()).isZero();
    }

    @Test
    void f2OutlinesCollidersInTheColourOfTheirLayers() {
        easel.show(
                """
                Transform.getMutable(it).scale = Vector3.create(2, 1, 1)
                MeshCollider.setPlane(it)
                const ball = engine.addEntity()
                Transform.create(ball, { parent: it, scale: Vector3.create(0.25, 0.5, 0.5) })
                MeshCollider.setSphere(ball, ColliderLayer.CL_POINTER)
                """);

        Canvas picture = with(Input.Button.F2, easel::photograph);

        assertThat(picture.ink(Rgb.GREEN).width()).isCloseTo(2, NEAR);
        assertThat(picture.ink(Rgb.GREEN).height()).isCloseTo(1, NEAR);
        assertThat(picture.ink(Rgb.of(0x00ffff)).height()).isCloseTo(0.5, NEAR);
        assertThat(picture.at(0.7, 0.3)).isEqualTo(Rgb.BLACK);
    }

    @Test
    void f3OutlinesTheScene() {
        easel.show("");

        Ink bounds =
                with(Input.Button.F3, () -> easel.photograph(new Vector3d(8, 10, 0), 25))
                        .ink(Rgb.of(0xffff00));

        assertThat(bounds.width()).isCloseTo(16, within(0.3));
        assertThat(bounds.height()).isCloseTo(20, within(0.3));
    }

    @Test
    void theFlagTakesNamesInAnyCaseAndRefusesOthers() {
        Settings settings = easel.engine.service(Settings.class);
        LaunchOptions flag =
                easel.engine.service(Services.class).all(LaunchOptions.class).stream()
                        .filter(each -> each.options().getFirst().flag().equals("--overlay"))
                        .findAny()
                        .orElseThrow();

        settings.override("overlays.show", "frames,wires");
        assertThatThrownBy(() -> flag.check("run"))
                .isInstanceOf(SettingsException.class)
                .hasMessageContainingAll("--overlay", "\"wires\"");

        settings.override("overlays.show", " Colliders, BOUNDS,");
        easel.swap("dev.plinth.overlays");
        assertThat(
                        easel.show("MeshCollider.setBox(it)")
                                .after(0.1)
                                .photograph()
                                .ink(Rgb.GREEN)
                                .area())
                .isPositive();

        settings.override("overlays.show", "");
        easel.engine.takeOut("dev.plinth.overlays.jar");
    }

    /** A new field of the largest size, whose upper half is inside, on a square of 1 m. */
    private static Quad glyph(float left) {
        int side = DistanceField.MAX_SIDE;
        byte[] texels = new byte[side * side];
        Arrays.fill(texels, 0, texels.length / 2, (byte) 255);
        var field = new DistanceField(new Size(side, side), 9, ByteString.copyFrom(texels));
        return new Quad(new Rect(left, 0, 50, 50), Color.WHITE, new Fill.Field(field, 0, 0, false));
    }

    /** Takes a picture between two presses of a key. */
    private static Canvas with(Input.Button key, Supplier<Canvas> picture) {
        press(key);
        Canvas taken = picture.get();
        press(key);
        return taken;
    }

    /** A headless engine has no keyboard, so the overlays get frames of their own. */
    private static void press(Input.Button key) {
        for (SpaceSystem system : easel.engine.service(Services.class).all(SpaceSystem.class)) {
            if (system.getClass().getSimpleName().equals("Overlays")) {
                var held = new Frame(1, 0, 0, new Input(Set.of(key), 0, 0));
                system.update(easel.engine.space(), held);
                system.update(easel.engine.space(), held);
            }
        }
        easel.engine.step(1);
    }
}
