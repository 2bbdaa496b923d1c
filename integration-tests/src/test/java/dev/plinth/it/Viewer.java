package dev.plinth.it;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.testkit.TestEngine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A renderer that notes what it is asked to draw. */
public final class Viewer extends FakeWindow {
    private static final Size SIZE = new Size(1, 1);

    private final TestEngine engine;
    private final List<Matrix4x3f> drawn = new ArrayList<>();
    private final List<Material> materials = new ArrayList<>();

    public Viewer(TestEngine engine) {
        this.engine = engine;
        engine.provide(Renderer.class, this);
    }

    /** Each visible mesh's transform to world space, from left to right. */
    public List<Matrix4x3f> look() {
        engine.capture(SIZE);
        return drawn.stream().sorted(Comparator.comparingDouble(Matrix4x3f::m30)).toList();
    }

    public List<Material> materials() {
        look();
        return List.copyOf(materials);
    }

    /** Positions as {@code x,y,z}, to a tenth. */
    public List<String> positions() {
        return look().stream().map(matrix -> text(matrix.getTranslation(new Vector3f()))).toList();
    }

    /** Where each mesh's +Z points. */
    public List<String> forwards() {
        return look().stream()
                .map(matrix -> text(matrix.transformDirection(new Vector3f(0, 0, 1)).normalize()))
                .toList();
    }

    private static String text(Vector3f vector) {
        return Stream.of(vector.x, vector.y, vector.z)
                .map(
                        part ->
                                BigDecimal.valueOf(Math.round(part * 10), 1)
                                        .stripTrailingZeros()
                                        .toPlainString())
                .collect(Collectors.joining(","));
    }

    @Override
    public int draw(View view) {
        drawn.clear();
        materials.clear();
        view.forEachDrawable(
                (origin, matrix, _, material) -> {
                    materials.add(material);
                    drawn.add(
                            new Matrix4x3f(matrix)
                                    .translateLocal(
                                            (float) origin.x(),
                                            (float) origin.y(),
                                            (float) origin.z()));
                });
        return drawn.size();
    }

    @Override
    public Capture capture(View view, Size size) {
        return new Capture(new Image(SIZE, ByteString.copyFrom(new byte[4])), draw(view));
    }

    @Override
    public Input poll() {
        return Input.NONE;
    }

    @Override
    public Size size() {
        return SIZE;
    }
}
