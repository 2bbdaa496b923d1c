package dev.plinth.it.render;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.Texture;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Pose;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;

/** A view of squares one behind another, straight ahead of the camera. */
final class Squares implements View {
    final Vector3d origin = new Vector3d(0, 5, 0);
    private final Pose camera = new Pose();
    private final Mesh mesh;
    private final Material material;
    private final int count;

    Squares(Mesh mesh, Material material, int count) {
        this.mesh = mesh;
        this.material = material;
        this.count = count;
        camera.position().set(origin);
    }

    static Mesh square() {
        return square(0);
    }

    /** Its own vertices come after some that no triangle uses. */
    static Mesh square(int spare) {
        float[] corners = {
            -1, -1, 0, 0, 0, -1, 0, 0, -1, 1, 0, 0, 0, -1, 0, 1, 1, 1, 0, 0, 0, -1, 1, 1, 1, -1, 0,
            0, 0, -1, 1, 0
        };
        float[] vertices = new float[spare * Mesh.STRIDE + corners.length];
        System.arraycopy(corners, 0, vertices, spare * Mesh.STRIDE, corners.length);
        return new Mesh(
                vertices, IntStream.of(0, 1, 2, 0, 2, 3).map(index -> spare + index).toArray());
    }

    /** Of one colour. */
    static Texture texture(String rgba, int side) {
        ByteString row = ByteString.fromHex(rgba.repeat(side));
        var image =
                new Image(
                        new Size(side, side), ByteString.copyFrom(Collections.nCopies(side, row)));
        return new Texture(() -> Optional.of(image), Texture.Wrap.CLAMP, Texture.Filter.TRILINEAR);
    }

    static Material unlit(Texture texture) {
        return new Material(
                false,
                Color.WHITE,
                0,
                false,
                0,
                1,
                Color.BLACK,
                Color.BLACK,
                Material.UvTransform.IDENTITY,
                texture,
                null,
                null,
                null);
    }

    @Override
    public Pose camera() {
        return camera;
    }

    @Override
    public float fieldOfView() {
        return 1;
    }

    @Override
    public void forEachDrawable(Visitor visitor) {
        for (int i = count; i > 0; i--) {
            visitor.visit(origin, new Matrix4x3f().translation(0, 0, 3f + i), mesh, material);
        }
    }
}
