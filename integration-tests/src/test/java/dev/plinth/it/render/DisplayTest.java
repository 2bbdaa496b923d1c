package dev.plinth.it.render;

import static dev.plinth.it.render.Squares.square;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.testkit.TestEngine;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The renderer's contract, with views that a scene would be slow to make. */
class DisplayTest {
    private static final Size SIZE = new Size(32, 32);

    /** Something unused is released by the second sweep, and they are 120 frames apart. */
    private static final int FRAMES_TO_RELEASE = 240;

    private static TestEngine engine;
    private Display display;

    @BeforeAll
    static void start() {
        engine = Validated.engine().set("renderer.texture-mib", 2).start();
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        Validated.closeInSilence(engine);
    }

    @BeforeEach
    void open() throws RenderException {
        display = engine.service(Renderer.class).openOffscreen(SIZE);
    }

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void aTexturePastTheBudgetIsLeftOutUntilAnUnusedOneIsReleased() throws RenderException {
        var red = new Squares(square(), filling("ff0000ff"), 1);
        var green = new Squares(square(), filling("00ff00ff"), 1);
        assertThat(centre(red)).isEqualTo("R");
        assertThat(centre(green)).isEqualTo("W");
        assertThat(engine.processLog()).anyMatch(line -> line.contains("renderer.texture-mib"));

        draw(green, FRAMES_TO_RELEASE);

        assertThat(centre(green)).isEqualTo("G");
    }

    @Test
    void aTextureBehindTheCameraKeepsItsPlace() throws RenderException {
        var red = new Squares(square(), filling("ff0000ff"), 1);
        draw(red, 1);
        red.camera().rotation().rotationY((float) Math.PI);

        draw(red, FRAMES_TO_RELEASE);

        assertThat(centre(new Squares(square(), filling("00ff00ff"), 1))).isEqualTo("W");
    }

    @Test
    void aMeshThatIsNoLongerDrawnIsLetGo() throws RenderException {
        WeakReference<Mesh> mesh = drawOnce();

        draw(new Squares(square(), Material.DEFAULT, 0), FRAMES_TO_RELEASE);
        System.gc();

        assertThat(mesh.get()).isNull();
    }

    @Test
    void aFrameGrowsToHoldItsInstances() throws RenderException {
        var crowd = new Squares(square(), filling("0000ffff"), 20_000);
        draw(new Squares(square(), Material.DEFAULT, 1), 2);

        assertThat(display.draw(crowd)).isEqualTo(2);
        assertThat(centre(crowd)).isEqualTo("B");
    }

    @Test
    void aSceneFarFromTheOriginLooksTheSame() throws RenderException {
        var view = new Squares(square(), Material.DEFAULT, 1);
        view.camera().position().add(0.013, 0.007, 0);
        Image near = display.capture(view, SIZE).image();

        view.origin.add(1 << 24, 0, 1 << 24);
        view.camera().position().add(1 << 24, 0, 1 << 24);

        assertThat(display.capture(view, SIZE).image().rgba()).isEqualTo(near.rgba());
    }

    @Test
    void aLargeMeshArrivesOverSeveralFrames() throws RenderException {
        var large = new Squares(square(600_000), filling("0000ffff"), 1);

        assertThat(List.of(display.draw(large), display.draw(large), display.draw(large)))
                .as("draw calls, with 18 MiB to upload")
                .containsExactly(1, 1, 2);
        assertThat(centre(large)).isEqualTo("B");
    }

    @Test
    void anOcclusionTextureKeepsTheSkysLightOutByItsStrength() throws RenderException {
        var seen = new ArrayList<Integer>();
        for (float strength : new float[] {1, 0.5f, 0}) {
            var finish = new Material.Finish(Squares.texture("00ffffff", 1), strength, 1, true);
            var view = new Squares(square(), Material.DEFAULT.withFinish(finish), 1);
            seen.add(Rgb.of(display.capture(view, SIZE).image(), 16, 16).blue());
        }

        assertThat(seen).isSorted().doesNotHaveDuplicates();
        assertThat(seen.getFirst()).as("the sun's light stays").isGreaterThan(120);
    }

    private WeakReference<Mesh> drawOnce() throws RenderException {
        Mesh mesh = square();
        draw(new Squares(mesh, Material.DEFAULT, 1), 1);
        return new WeakReference<>(mesh);
    }

    private void draw(View view, int frames) throws RenderException {
        for (int i = 0; i < frames; i++) {
            display.draw(view);
        }
    }

    private String centre(View view) throws RenderException {
        return Rgb.of(display.capture(view, SIZE).image(), 16, 16).initial();
    }

    /** Unlit, with a texture of one colour that takes two thirds of the budget. */
    private static Material filling(String rgba) {
        return Squares.unlit(Squares.texture(rgba, 512));
    }
}
