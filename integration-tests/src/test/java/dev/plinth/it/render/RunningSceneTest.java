package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Comparator;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** Frames drawn one after another, of scenes that change. */
class RunningSceneTest {
    private static final String RENDERER = "dev.plinth.renderer-vulkan";
    private static final Size SIZE = new Size(160, 120);

    private final TestEngine engine =
            Validated.engine().output(SessionOptions.Output.OFFSCREEN, SIZE).start();

    @AfterEach
    void theValidationLayerSaidNothing() {
        Validated.closeInSilence(engine);
    }

    @Test
    void twoThousandMovingCubesInTheirOwnColoursShareOneDrawCall() {
        TestScene scene = engine.load("render-cubes");
        engine.space().camera().position().set(8, 5, 2);
        engine.space().camera().lookAt(new Vector3d(8, 5, 8));
        engine.stepUntil(() -> scene.scene().stats().ticks() >= 3);
        Image before = engine.capture(SIZE);

        engine.step(3);

        assertThat(engine.session().stats().drawCalls())
                .as("the cubes and the backdrop")
                .isEqualTo(2);
        Image after = engine.capture(SIZE);
        assertThat(after.rgba()).isNotEqualTo(before.rgba());
        assertThat(Rgb.of(after, 140, 60).red()).isGreaterThan(Rgb.of(after, 20, 60).red() + 100);
        assertThat(Rgb.of(after, 80, 10).green())
                .isGreaterThan(Rgb.of(after, 80, 110).green() + 100);
    }

    @Test
    void whatASceneRemovesOrHidesLeavesThePicture() {
        var board = new Board(engine);
        assertThat(board.look("changing").row(0, -0.6, -0.2, 0.2, 0.6)).isEqualTo("RRRR");

        engine.stepUntil(() -> board.scene().log().contains("changed"));
        engine.step(2);

        Board.Photo after = board.look("changing");
        assertThat(after.row(0, -0.6, 0.2, 0.6)).isEqualTo("...");
        assertThat(after.at(-0.2, 0).distance(board.look("bare").centre())).isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                RENDERER,
                "dev.plinth.component.mesh-renderer",
                "dev.plinth.component.material",
                "dev.plinth.images"
            })
    void aSwappedBundleRebuildsTheSamePictureAndItsClassLoaderIsFreed(String name) {
        engine.dropIn("swapped.jar", Shipped.jar(name));
        var board = new Board(engine);
        Image before = board.look("box").image();
        WeakReference<ClassLoader> loader = newestLoaderOf(name);

        engine.takeOut("swapped.jar");
        engine.step(2);

        assertThat(engine.session().stats().drawCalls()).isGreaterThan(1);
        assertThat(board.look("box").quarters()).isEqualTo("RG/BY");
        assertThat(board.look("box").image().rgba()).isEqualTo(before.rgba());
        assertThat(board.scene().log()).as("the scene started once").doesNotHaveDuplicates();
        engine.stepUntil(
                () -> {
                    System.gc();
                    return loader.refersTo(null);
                });
    }

    private WeakReference<ClassLoader> newestLoaderOf(String name) {
        Bundle bundle =
                Arrays.stream(engine.context().getBundles())
                        .filter(candidate -> name.equals(candidate.getSymbolicName()))
                        .max(Comparator.comparingLong(Bundle::getBundleId))
                        .orElseThrow();
        return new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
    }
}
