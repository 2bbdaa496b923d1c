package dev.plinth.component.nftshape;

import dev.plinth.api.quad.Assembly;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Collects the faceted parts of a frame around a picture. Lengths are millimetres: "out" counts
 * from the picture's edge, and a height from the entity's plane towards the viewer.
 */
final class Joinery {
    private static final float METRES = 0.001f;
    private static final int[][] CORNERS = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    private static final int ROUND_SIDES = 8;

    private final float halfWidth;
    private final float halfHeight;
    private final Map<Material, List<Vector3fc>> quads = new LinkedHashMap<>();

    Joinery(int halfWidth, int halfHeight) {
        this.halfWidth = (float) halfWidth;
        this.halfHeight = (float) halfHeight;
    }

    /** Runs a profile round the picture with mitred corners, down to the wall on both sides. */
    Joinery moulding(Material material, float... profile) {
        var rings = new ArrayList<List<Vector3f>>();
        rings.add(rectangle(profile[0], 0));
        for (int i = 0; i < profile.length; i += 2) {
            rings.add(rectangle(profile[i], profile[i + 1]));
        }
        rings.add(rectangle(profile[profile.length - 2], 0));
        rings.add(rings.getFirst());
        skin(material, rings);
        // The back, which hides the picture's mirror image.
        return skin(
                Finishes.GREY,
                List.of(
                        rectangle(profile[0], 0),
                        Collections.nCopies(CORNERS.length, new Vector3f())));
    }

    Joinery rounded(Material material, float width) {
        float[] profile = new float[2 * (ROUND_SIDES + 1)];
        for (int i = 0; i <= ROUND_SIDES; i++) {
            double angle = Math.PI * i / ROUND_SIDES;
            profile[2 * i] = (float) (1 - Math.cos(angle)) * width / 2;
            profile[2 * i + 1] = 14 + (float) Math.sin(angle) * width / 2;
        }
        return moulding(material, profile);
    }

    Joinery studs(Material material, float out, float height, float radius, float pitch) {
        along(out, height, pitch).forEach(centre -> dome(material, centre, radius));
        return this;
    }

    Joinery corners(Material material, float out, float height, float radius) {
        rectangle(out, height).forEach(centre -> dome(material, centre, radius));
        return this;
    }

    Joinery diamonds(Material material, float out, float height, float radius, float pitch) {
        for (Vector3f centre : along(out, height, pitch)) {
            skin(material, List.of(circle(centre, radius, 0, 4), circle(centre, 0, radius / 2, 4)));
        }
        return this;
    }

    /** A strip across each corner. */
    Joinery tape(Material material, float height) {
        List<Vector3f> centres = rectangle(-14, height);
        for (int i = 0; i < CORNERS.length; i++) {
            for (int[] end : CORNERS) {
                float across = 13f * end[0];
                float lengthwise = 42f * end[1];
                of(material)
                        .add(
                                new Vector3f(
                                                CORNERS[i][0] * (across + lengthwise),
                                                CORNERS[i][1] * (across - lengthwise),
                                                0)
                                        .add(centres.get(i)));
            }
        }
        return this;
    }

    /** A slightly crooked stick along each side, which crosses its neighbours. */
    Joinery twigs(Material material, float out, float radius) {
        int knots = 6;
        List<Vector3f> corners = rectangle(out, 16);
        for (int side = 0; side < CORNERS.length; side++) {
            Vector3f from = corners.get(side);
            Vector3f to = corners.get((side + 1) % CORNERS.length);
            Vector3f way = to.sub(from, new Vector3f()).normalize();
            var rings = new ArrayList<List<Vector3f>>();
            for (int knot = -1; knot <= knots + 1; knot++) {
                int at = Math.clamp(knot, 0, knots);
                float share = (float) at / knots;
                float crook = 4 * (float) Math.sin(2.4 * at + side + out);
                Vector3f centre =
                        from.lerp(to, share, new Vector3f())
                                .fma(110 * (share - 0.5f), way)
                                .add(way.y * crook, way.x * crook, side % 2 * radius);
                var ring = new ArrayList<Vector3f>();
                for (Vector3f point :
                        circle(new Vector3f(), knot == at ? radius : 0, 0, ROUND_SIDES)) {
                    ring.add(new Vector3f(way.y * point.x, way.x * point.x, point.y).add(centre));
                }
                rings.add(ring);
            }
            skin(material, rings);
        }
        return this;
    }

    /** The picture's rectangle, with an image upright on it. */
    Mesh sheet(float height) {
        return mesh(List.copyOf(rectangle(0, height)));
    }

    List<Assembly.Piece> pieces() {
        return quads.entrySet().stream()
                .map(part -> new Assembly.Piece(mesh(part.getValue()), part.getKey()))
                .toList();
    }

    private void dome(Material material, Vector3fc centre, float radius) {
        skin(
                material,
                List.of(
                        circle(centre, radius, -radius / 2, ROUND_SIDES),
                        circle(centre, radius, 0, ROUND_SIDES),
                        circle(centre, 0.7f * radius, 0.5f * radius, ROUND_SIDES),
                        circle(centre, 0, 0.7f * radius, ROUND_SIDES)));
    }

    /** Points round the picture, one on each corner and the rest evenly between. */
    private List<Vector3f> along(float out, float height, float pitch) {
        var points = new ArrayList<Vector3f>();
        List<Vector3f> corners = rectangle(out, height);
        for (int side = 0; side < CORNERS.length; side++) {
            Vector3f from = corners.get(side);
            Vector3f to = corners.get((side + 1) % CORNERS.length);
            int count = Math.max(1, Math.round(from.distance(to) / pitch));
            for (int i = 0; i < count; i++) {
                points.add(from.lerp(to, (float) i / count, new Vector3f()));
            }
        }
        return points;
    }

    private List<Vector3f> rectangle(float out, float height) {
        return Stream.of(CORNERS)
                .map(
                        corner ->
                                new Vector3f(
                                        corner[0] * (halfWidth + out),
                                        corner[1] * (halfHeight + out),
                                        height))
                .toList();
    }

    private static List<Vector3f> circle(Vector3fc centre, float radius, float rise, int sides) {
        return IntStream.range(0, sides)
                .mapToObj(
                        i ->
                                new Vector3f(radius, 0, rise)
                                        .rotateZ((float) Math.TAU * i / sides)
                                        .add(centre))
                .toList();
    }

    /** Joins each closed ring to the next. */
    private Joinery skin(Material material, List<List<Vector3f>> rings) {
        for (int ring = 1; ring < rings.size(); ring++) {
            List<Vector3f> near = rings.get(ring - 1);
            List<Vector3f> far = rings.get(ring);
            for (int i = 0; i < near.size(); i++) {
                int next = (i + 1) % near.size();
                of(material)
                        .addAll(List.of(near.get(i), far.get(i), far.get(next), near.get(next)));
            }
        }
        return this;
    }

    private List<Vector3fc> of(Material material) {
        return quads.computeIfAbsent(material, _ -> new ArrayList<>());
    }

    /** Four corners to a face. With no normals, the renderer shades each face flat. */
    private Mesh mesh(List<Vector3fc> corners) {
        FloatBuffer vertices = FloatBuffer.allocate(corners.size() * Mesh.STRIDE);
        for (Vector3fc corner : corners) {
            vertices.put(corner.x() * METRES)
                    .put(corner.y() * METRES)
                    .put(-corner.z() * METRES)
                    .put(new float[3]);
            vertices.put((1 + corner.x() / halfWidth) / 2).put((1 + corner.y() / halfHeight) / 2);
        }
        int[] indices =
                IntStream.range(0, corners.size() / 4)
                        .flatMap(
                                face ->
                                        IntStream.of(0, 1, 2, 0, 2, 3)
                                                .map(corner -> 4 * face + corner))
                        .toArray();
        return new Mesh(vertices.array(), indices);
    }
}
