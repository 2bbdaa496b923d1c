package dev.plinth.physx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import dev.plinth.api.render.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PhysXSceneTest {
    private static final BodyFilter ANY = BodyFilter.of(-1);
    private static final Geometry BOX = new Geometry.Box();
    private static final Geometry.Capsule AVATAR = Geometry.Capsule.AVATAR;
    private static final Vector3dc ZERO = new Vector3d();
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final Vector3dc FORWARD = new Vector3d(0, 0, 1);

    private final Random random = new Random(7);
    private PhysXScene scene;

    @BeforeEach
    void open() {
        PhysX.found();
        scene = new PhysXScene();
    }

    @AfterEach
    void close() {
        scene.close();
    }

    static List<Geometry> cubes() {
        return List.of(BOX, Prop.CUBE_MESH);
    }

    static List<Geometry> everyKind() {
        return List.of(
                BOX,
                Prop.CUBE_MESH,
                new Geometry.Sphere(),
                new Geometry.Plane(),
                new Geometry.Cylinder(0.5f, 0.5f),
                new Geometry.Cylinder(0, 0.5f),
                AVATAR);
    }

    @ParameterizedTest
    @MethodSource("cubes")
    void aRayMeetsAShearedOrMirroredCubeWhereItsMatrixPutsTheFace(Geometry cube) {
        for (int i = 0; i < 500; i++) {
            Matrix4x3f matrix = distortion();
            if (i % 2 == 0) {
                matrix.mul(distortion());
            }
            Prop prop = add(cube, matrix);
            var onFace = new Vector3f(between(-0.4, 0.4), 0.5f, between(-0.4, 0.4));
            var from = new Vector3d(matrix.transformPosition(new Vector3f(0, 2, 0)));
            var to = new Vector3d(matrix.transformPosition(onFace));
            Vector3f normal = matrix.normal(new Matrix3f()).transform(new Vector3f(0, 1, 0));

            Hit hit = scene.ray(from, to.sub(from, new Vector3d()).normalize(), 1e3, ANY).get();

            assertThat(hit.point().distance(to)).isLessThan(1e-3);
            assertThat(hit.distance()).isCloseTo(from.distance(to), within(1e-3));
            assertThat(hit.normal().distance(normal.normalize())).isLessThan(1e-3f);
            scene.remove(prop);
        }
    }

    @Test
    void primitivesHaveTheSizesOfTheSdk() {
        assertThat(reach(new Geometry.Sphere(), new Matrix4x3f().scale(4), 0)).isEqualTo(2);
        assertThat(reach(new Geometry.Sphere(), new Matrix4x3f().scale(1, 1, 6), 0)).isEqualTo(3);
        assertThat(reach(new Geometry.Plane(), new Matrix4x3f(), 0.4)).isEqualTo(0.005);
        assertThat(reach(AVATAR, new Matrix4x3f(), 0.4)).isEqualTo(0.3);
        assertThat(reach(new Geometry.Cylinder(0, 2), new Matrix4x3f(), -0.25))
                .isCloseTo(1.5, within(0.005));
        assertThat(reach(new Geometry.Cylinder(0, 2), new Matrix4x3f().scale(1, -1, 1), -0.25))
                .isCloseTo(0.5, within(0.005));
    }

    @Test
    void aRayLeavesASolidUnseenButMeetsTrianglesFromBehind() {
        add(BOX, new Matrix4x3f());
        Prop hollow = add(Prop.CUBE_MESH, new Matrix4x3f().scale(4));

        assertThat(scene.rayAll(ZERO, FORWARD, 10, ANY))
                .singleElement()
                .satisfies(
                        hit -> {
                            assertThat(hit.body()).isSameAs(hollow);
                            assertThat(hit.normal().z()).isEqualTo(-1);
                        });
    }

    @ParameterizedTest
    @MethodSource("cubes")
    void aCapsuleLandsOnSlopesAndIsPushedOutOfThem(Geometry cube) {
        for (int i = 0; i < 500; i++) {
            float size = between(4, 300);
            float slope = i % 2 == 0 ? 0 : between(0, 0.8);
            Prop floor =
                    add(
                            cube,
                            new Matrix4x3f()
                                    .rotateX(slope)
                                    .scale(size, 2, size)
                                    .translate(0, -0.5f, 0));
            Vector3f normal = new Vector3f(0, 1, 0).rotateX(slope);
            double resting = 0.5 + 0.3 / Math.cos(slope);
            double x = between(-0.3, 0.3) * size;
            double gap = Math.pow(10, between(-2.5, 1));

            Hit hit = scene.sweep(AVATAR, new Vector3d(x, resting + gap, 0), DOWN, 20, ANY).get();
            var sunk = scene.penetrations(AVATAR, new Vector3d(x, resting - 0.1, 0), ANY);

            assertThat(hit.distance()).isCloseTo(gap, within(1e-3));
            assertThat(hit.normal().distance(normal)).isLessThan(0.01f);
            assertThat(sunk).hasSize(1);
            assertThat(sunk.getFirst().depth()).isCloseTo(0.1 * normal.y, within(2e-3));
            assertThat(sunk.getFirst().direction().distance(normal)).isLessThan(0.01f);
            assertThat(scene.sweep(AVATAR, new Vector3d(x, resting - 0.1, 0), DOWN, 1, ANY))
                    .isEmpty();
            scene.remove(floor);
        }
    }

    @ParameterizedTest
    @MethodSource("everyKind")
    void sweepsOverlapsAndPenetrationsAgreeOnWhereASurfaceIs(Geometry geometry) {
        for (int i = 0; i < 300; i++) {
            Geometry.Capsule capsule = i % 2 == 0 ? AVATAR : Geometry.Capsule.sphere(0.2f);
            Prop prop = add(geometry, distortion());
            Vector3d direction = direction();
            var from =
                    new Vector3d(prop.matrix().getTranslation(new Vector3f())).fma(-9, direction);

            Hit hit = scene.sweep(capsule, from, direction, 9, ANY).get();
            Vector3d touching = from.fma(hit.distance(), direction);
            Vector3d clear = touching.fma(0.01, hit.normal(), new Vector3d());
            Vector3d sunk = touching.fma(-0.03, hit.normal(), new Vector3d());

            assertThat(scene.overlaps(capsule, clear, new Matrix4x3f(), ANY)).isEmpty();
            assertThat(scene.overlaps(capsule, sunk, new Matrix4x3f(), ANY)).containsExactly(prop);
            Penetration way = scene.penetrations(capsule, sunk, ANY).getFirst();
            assertThat(way.depth()).isCloseTo(0.03, within(0.015));
            assertThat(way.direction().dot(hit.normal())).isGreaterThan(0.8f);
            scene.remove(prop);
        }
    }

    @Test
    void aCapsuleInTheCornerOfARoomIsFreedOfFloorAndWallsAtOnce() {
        add(Prop.CUBE_MESH, new Matrix4x3f().scale(10).translate(0.5f, 0.5f, 0.5f));

        Penetration way = scene.penetrations(AVATAR, new Vector3d(0.1, 0.2, 0.2), ANY).getFirst();

        assertThat(new Vector3d(way.direction()).mul(way.depth()).distance(0.2, 0.6, 0.1))
                .isLessThan(1e-4);
    }

    @Test
    void theTreeFindsWhatATestOfEveryBodyFindsWhileBodiesComeMoveAndGo() {
        var props = new ArrayList<Prop>();
        for (int i = 0; i < 3000; i++) {
            if (props.size() < 300) {
                var collider = new Collider(new Geometry.Sphere(), 1 << random.nextInt(3));
                props.add(new Prop(collider, ZERO, new Matrix4x3f()));
            }
            Prop moved = props.size() < 300 ? props.getLast() : props.get(random.nextInt(300));
            moved.matrix().translation(new Vector3f().set(direction().mul(between(2, 9))));
            scene.put(moved);
            if (i % 3 == 0) {
                scene.remove(props.remove(random.nextInt(props.size())));
            }
            Vector3d direction = direction();
            var filter = new BodyFilter(3, body -> body.matrix().m30() < 5);
            List<Body> expected =
                    props.stream()
                            .filter(prop -> prop.collider().layers() != 4)
                            .filter(filter.accepts())
                            .filter(prop -> pierces(direction, prop))
                            .map(Body.class::cast)
                            .toList();

            List<Hit> hits = scene.rayAll(ZERO, direction, 20, filter);

            assertThat(hits).map(Hit::body).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(scene.ray(ZERO, direction, 20, filter).map(Hit::body))
                    .isEqualTo(hits.stream().findFirst().map(Hit::body));
        }
    }

    @Test
    void aTenthOfAMillimetreStillCountsFarFromTheOrigin() {
        var far = new Vector3d(2400, 0, -2400);
        scene.put(new Prop(new Collider(BOX, 1), far, new Matrix4x3f().translation(0, 0, 2.0001f)));

        assertThat(scene.ray(far, FORWARD, 9, ANY).get().point().z())
                .isCloseTo(far.z + 1.5001, within(2e-6));
        assertThat(scene.sweep(AVATAR, far, FORWARD, 9, ANY).get().distance())
                .isCloseTo(1.2001, within(2e-5));
    }

    @ParameterizedTest
    @MethodSource("cubes")
    void aFlatShapeStillCollidesAndALineOrAPointDoesNot(Geometry cube) {
        assertThat(reach(cube, new Matrix4x3f().scale(5, 5, 0), 0.1)).isZero();
        add(cube, new Matrix4x3f().scale(0, 5, 0));
        add(cube, new Matrix4x3f().scale(0));

        assertThat(scene.overlaps(BOX, ZERO, new Matrix4x3f(), ANY)).isEmpty();
    }

    @Test
    void absurdShapesAndQuestionsGiveFiniteAnswersOrNone() {
        float[] sizes = {0, 1e-30f, 1e-6f, -1e-3f, 1, -1, 3, 1e4f, -1e9f, 1e18f};
        float[] nowhere = new float[3 * Mesh.STRIDE];
        float[] unknown = nowhere.clone();
        unknown[1] = Float.NaN;
        var kinds = new ArrayList<>(everyKind());
        kinds.add(new Geometry.Cylinder(0, 0));
        kinds.add(new Geometry.Cylinder(Float.NaN, -1e30f));
        kinds.add(new Geometry.Cylinder(1e-3f, 1));
        kinds.add(new Geometry.Capsule(Float.NaN, Float.POSITIVE_INFINITY));
        kinds.add(new Geometry.Triangles(new Mesh(nowhere, new int[] {0, 1, 2})));
        kinds.add(new Geometry.Triangles(new Mesh(unknown, new int[] {0, 1, 2})));
        Supplier<Float> size = () -> sizes[random.nextInt(sizes.length)];
        Supplier<Matrix4x3f> absurd =
                () ->
                        new Matrix4x3f()
                                .scale(size.get(), size.get(), size.get())
                                .mul(random.nextBoolean() ? distortion() : new Matrix4x3f());
        var hits = new ArrayList<Hit>();
        for (int i = 0; i < 5000; i++) {
            Prop prop = add(kinds.get(i % kinds.size()), absurd.get());
            Vector3d direction = direction();
            Vector3d from = direction.mul(-size.get(), new Vector3d());
            var capsule = new Geometry.Capsule(Math.abs(size.get()) + 1e-9f, size.get());
            scene.ray(from, direction, Float.MAX_VALUE, ANY).ifPresent(hits::add);
            scene.sweep(capsule, from, direction, Float.MAX_VALUE, ANY).ifPresent(hits::add);
            assertThat(scene.penetrations(capsule, from, ANY))
                    .allMatch(way -> way.direction().isFinite() && Double.isFinite(way.depth()));
            assertThat(scene.overlaps(new Geometry.Sphere(), from, absurd.get(), ANY))
                    .isSubsetOf(prop);
            scene.remove(prop);
        }

        assertThat(hits)
                .hasSizeGreaterThan(100)
                .allMatch(hit -> hit.point().isFinite() && hit.normal().isFinite())
                .allMatch(hit -> hit.distance() > 0 && Double.isFinite(hit.distance()));
    }

    @Test
    void aLargeMeshAnswersAtOnceAndMayGoWhileItIsBeingPrepared() {
        for (int round = 0; round < 10; round++) {
            var floor = new Geometry.Triangles(floor(50));
            Prop prop = add(floor, new Matrix4x3f().translate(0, round, 0));
            if (round % 2 == 0) {
                assertThat(
                                scene.ray(new Vector3d(20.2, 20, 30.4), DOWN, 30, ANY)
                                        .orElseThrow()
                                        .distance())
                        .isCloseTo(20 - round, within(1e-4));
            }
            scene.remove(prop);
        }
    }

    /** Half of each square metre, up to this far along X and Z. */
    private static Mesh floor(int side) {
        float[] vertices = new float[3 * side * side * Mesh.STRIDE];
        for (int i = 0; i < 3 * side * side; i++) {
            int square = i / 3;
            int x = square % side + (i % 3 == 1 ? 1 : 0);
            int z = square / side + (i % 3 == 2 ? 1 : 0);
            vertices[i * Mesh.STRIDE] = (float) x;
            vertices[i * Mesh.STRIDE + 2] = (float) z;
        }
        return new Mesh(vertices, IntStream.range(0, 3 * side * side).toArray());
    }

    /** How far the shape reaches towards -Z at a height, to a millimetre. */
    private double reach(Geometry geometry, Matrix4x3f matrix, double height) {
        Prop prop = add(geometry, matrix);
        Hit hit = scene.ray(new Vector3d(0, height, -10), FORWARD, 20, ANY).orElseThrow();
        scene.remove(prop);
        return Math.round((10 - hit.distance()) * 1000) / 1000.0;
    }

    private static boolean pierces(Vector3d direction, Prop ball) {
        var centre = new Vector3d(ball.matrix().getTranslation(new Vector3f()));
        return centre.dot(direction) > 0 && centre.cross(direction).length() < 0.5;
    }

    private Prop add(Geometry geometry, Matrix4x3f matrix) {
        var prop = new Prop(new Collider(geometry, 1), ZERO, matrix);
        scene.put(prop);
        return prop;
    }

    private Matrix4x3f distortion() {
        return new Matrix4x3f()
                .translate(between(-2, 2), between(-2, 2), between(-2, 2))
                .rotateXYZ(between(0, 7), between(0, 7), between(0, 7))
                .scale(between(0.5, 3), between(0.5, 3), between(0.5, 3))
                .scale(1, random.nextBoolean() ? 1 : -1, 1);
    }

    private Vector3d direction() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    private float between(double low, double high) {
        return (float) random.nextDouble(low, high);
    }
}
