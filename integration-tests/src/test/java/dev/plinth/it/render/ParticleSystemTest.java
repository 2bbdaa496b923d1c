package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.asset.Image;
import dev.plinth.api.quad.Particles;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.View;
import dev.plinth.it.render.Canvas.Ink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a ParticleSystem does to the picture. Its cone and its box send particles along +Z. */
class ParticleSystemTest {
    private static final Offset<Double> NEAR = within(0.07);
    private static final String STILL = "initialVelocitySpeed: { start: 0, end: 0 }, ";
    private static final String SMALL = "initialSize: { start: 0.06, end: 0.06 }, ";
    private static final String ONE = "rate: 0, bursts: { values: [{ time: 0, count: 1 }] }, ";
    private static final String MANY = "rate: 0, bursts: { values: [{ time: 0, count: 600 }] }, ";
    private static final String JET = "shape: ParticleSystem.Shape.Cone({ angle: 0, radius: 0 }), ";
    private static final String EAST =
            "Transform.getMutable(it).rotation = Quaternion.fromEulerDegrees(0, 90, 0)\n";

    private static Easel easel;

    @BeforeAll
    static void start() throws IOException {
        easel = new Easel("low");
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        easel.close();
    }

    @Test
    void aParticleIsAWhiteMetreSquareWhateverItsEntitysScale() {
        Canvas picture =
                emit("Transform.getMutable(it).scale = Vector3.create(3, 3, 3)\n", ONE + STILL)
                        .photograph();

        assertThat(picture.ink().area()).isCloseTo(1, NEAR);
        assertThat(picture.at(0, 0).distance(Rgb.of(0xffffff))).isLessThan(20);
    }

    @Test
    void theRateTheLifetimeAndTheMaximumSetHowManyThereAre() {
        emit(EAST, JET + SMALL + "rate: 4, lifetime: 1.5").after(3);
        assertThat(count()).isEqualTo(6);
        assertThat(easel.photograph().ink().right()).isBetween(1.25, 1.55);

        emit("", "rate: 100, maxParticles: 7").after(1);
        assertThat(count()).isEqualTo(7);
    }

    @Test
    void gravityAndForcePullAlongTheWorldsAxes() {
        Ink ink =
                emit(
                                EAST,
                                ONE
                                        + STILL
                                        + SMALL
                                        + "gravity: 0.2, additionalForce: Vector3.create(2, 0, 0)")
                        .after(29 / 30.0)
                        .photograph()
                        .ink();

        assertThat(ink.x()).isCloseTo(1, NEAR);
        assertThat(ink.y()).isCloseTo(-0.981, NEAR);
    }

    @Test
    void aSpeedLimitClampsOrDampens() {
        String fast = ONE + SMALL + JET + "initialVelocitySpeed: { start: 10, end: 10 }, ";

        assertThat(emit(EAST, fast + "limitVelocity: { speed: 1 }").after(1).photograph().ink().x())
                .isCloseTo(1, NEAR);
        assertThat(
                        emit(EAST, fast + "limitVelocity: { speed: 1, dampen: 0.5 }")
                                .after(1)
                                .photograph()
                                .ink()
                                .x())
                .isCloseTo(1.3, NEAR);
    }

    @Test
    void eachShapeFillsItsVolume() {
        Ink box =
                emit(
                                "",
                                MANY
                                        + STILL
                                        + SMALL
                                        + "shape: ParticleSystem.Shape.Box({ size: Vector3.create(3, 1, 0) })")
                        .photograph()
                        .ink();
        assertThat(box.width()).isCloseTo(3.05, NEAR);
        assertThat(box.height()).isCloseTo(1.05, NEAR);

        Ink ball =
                emit(
                                "",
                                MANY
                                        + STILL
                                        + SMALL
                                        + "shape: ParticleSystem.Shape.Sphere({ radius: 0.5 })")
                        .photograph()
                        .ink();
        assertThat(List.of(ball.width(), ball.height()))
                .allSatisfy(side -> assertThat(side).isBetween(0.9, 1.1));

        Ink cone =
                emit(
                                EAST,
                                MANY
                                        + SMALL
                                        + "shape: ParticleSystem.Shape.Cone({ angle: 30, radius: 0 })")
                        .after(1)
                        .photograph()
                        .ink();
        assertThat(cone.left()).isGreaterThan(0.7);
        assertThat(cone.height()).isCloseTo(1.08, NEAR);

        Ink point = emit("", MANY + SMALL).after(1).photograph().ink();
        assertThat(List.of(point.width(), point.height()))
                .allSatisfy(side -> assertThat(side).isBetween(2.0, 2.3));
    }

    @Test
    void sizeAndColourChangeOverALife() {
        Canvas picture =
                emit(
                                "",
                                ONE
                                        + STILL
                                        + """
                                        lifetime: 2, sizeOverTime: { start: 1, end: 3 },
                                        initialColor: { start: Color4.create(1, 1, 0, 1), end: Color4.create(1, 1, 0, 1) },
                                        colorOverTime: { start: Color4.create(1, 0, 1, 1), end: Color4.create(0, 0, 1, 1) }
                                        """)
                        .after(1)
                        .photograph();

        assertThat(picture.ink().width()).isCloseTo(2, NEAR);
        assertThat(picture.at(0, 0).distance(new Rgb(124, 0, 0))).isLessThan(6);
    }

    @ParameterizedTest
    @CsvSource({"ALPHA, 0x834848", "ADD, 0x936666", "MULTIPLY, 0x534848"})
    void eachBlendMixesWithWhatIsBehind(String mode, String expected) {
        easel.show(
                """
                const card = engine.addEntity()
                Transform.create(card, { parent: it, position: Vector3.create(0, 0, 1) })
                MeshRenderer.setPlane(card)
                Material.setBasicMaterial(card, { diffuseColor: Color4.create(0.4, 0.4, 0.4, 1) })
                const tint = Color4.create(0.6, 0, 0, 0.5)
                ParticleSystem.create(it, { %s initialColor: { start: tint, end: tint }, blendMode: PBParticleSystem_BlendMode.PSB_%s })
                """
                        .formatted(ONE + STILL, mode));

        assertThat(easel.photograph().at(0, 0).distance(Rgb.of(Integer.decode(expected))))
                .isLessThan(3);
    }

    @Test
    void aSpriteSheetPlaysInRowsFromTheTop() throws IOException {
        String sheet =
                easel.servePicture("/sheet.png", 2, 0xff990000, 0xff009900, 0xff000099, 0xff999900);
        emit(
                "",
                ONE
                        + STILL
                        + "texture: { src: '"
                        + sheet
                        + "' }, spriteSheet: { tilesX: 2, tilesY: 2, framesPerSecond: 2 }");

        for (int colour : List.of(0x990000, 0x009900, 0x000099, 0x999900, 0x990000)) {
            assertThat(easel.photograph().at(0, 0).distance(Rgb.of(colour))).isLessThan(3);
            easel.after(0.5);
        }
    }

    @Test
    void particlesTurnAsToldOrFaceTheirWay() throws IOException {
        String redOnTop =
                "texture: { src: '"
                        + easel.servePicture("/arrow.png", 1, 0xffff0000, 0xff0000ff)
                        + "' }, ";

        assertThat(emit("", ONE + STILL + redOnTop).photograph().ink(Rgb.RED).y())
                .isCloseTo(0.25, NEAR);
        assertThat(
                        emit(
                                        "",
                                        ONE
                                                + STILL
                                                + redOnTop
                                                + "initialRotation: Quaternion.fromEulerDegrees(0, 0, 90)")
                                .photograph()
                                .ink(Rgb.RED)
                                .x())
                .isCloseTo(0.25, NEAR);
        assertThat(
                        emit(
                                        "",
                                        ONE
                                                + STILL
                                                + redOnTop
                                                + "rotationOverTime: Quaternion.fromEulerDegrees(0, 0, 90)")
                                .after(2)
                                .photograph()
                                .ink(Rgb.RED)
                                .y())
                .isCloseTo(-0.25, NEAR);
        Canvas heading =
                emit(EAST, ONE + JET + redOnTop + "faceTravelDirection: true").photograph();
        assertThat(heading.ink(Rgb.RED).x() - heading.ink(Rgb.BLUE).x()).isCloseTo(0.5, NEAR);

        String aslant =
                "Transform.getMutable(it).rotation = Quaternion.fromEulerDegrees(0, 60, 0)\n";
        assertThat(emit(aslant, ONE + STILL).photograph().ink().width()).isCloseTo(1, NEAR);
        assertThat(emit(aslant, ONE + STILL + "billboard: false").photograph().ink().width())
                .isCloseTo(0.5, NEAR);
    }

    @ParameterizedTest
    @CsvSource({"LOCAL, 1", "WORLD, 0"})
    void particlesFollowTheirEntityOnlyInLocalSpace(String space, double x) {
        emit("", ONE + STILL + "simulationSpace: PBParticleSystem_SimulationSpace.PSS_" + space);

        assertThat(easel.run("Transform.getMutable(it).position.x += 1").photograph().ink().x())
                .isCloseTo(x, NEAR);
    }

    @Test
    void burstsRepeatByTheirCyclesTheirChanceAndTheLoop() {
        String bursts =
                "rate: 0, lifetime: 60, bursts: { values: [{ time: 1, count: 10, cycles: 3, interval: 0.5 }, { time: 0, count: 100, probability: 0 }, { time: 4, count: 1, cycles: 0, interval: 0.25 }] }, ";
        emit("", bursts).after(0.5);
        assertThat(count()).isZero();
        easel.after(1.2);
        assertThat(count()).isEqualTo(20);
        easel.after(6);
        assertThat(count()).isEqualTo(64);

        emit("", bursts + "loop: false").after(7.7);
        assertThat(count()).isEqualTo(34);
        emit("", bursts + "prewarm: true");
        assertThat(count()).isEqualTo(34);
    }

    @Test
    void pausingFreezesStoppingClearsAndAnInactiveEmitterLetsItsParticlesLiveOn() {
        emit("", SMALL).after(1);
        Image paused =
                set("playbackState = PBParticleSystem_PlaybackState.PS_PAUSED")
                        .photograph()
                        .image();
        assertThat(easel.after(1).photograph().image().rgba()).isEqualTo(paused.rgba());
        int alive = count();
        assertThat(alive).isPositive();

        set("active = false");
        set("playbackState = PBParticleSystem_PlaybackState.PS_PLAYING").after(0.5);
        assertThat(count()).isEqualTo(alive);
        assertThat(easel.photograph().image().rgba()).isNotEqualTo(paused.rgba());

        assertThat(
                        set("playbackState = PBParticleSystem_PlaybackState.PS_STOPPED")
                                .photograph()
                                .ink()
                                .area())
                .isZero();
    }

    @Test
    void aSwapKeepsLivingParticlesAndFiresNoSpentBurstAgain() {
        emit(EAST, ONE + JET + SMALL + "loop: false, lifetime: 1.5").after(1);
        easel.swap("dev.plinth.component.particle-system");
        assertThat(easel.after(0.1).photograph().ink().x()).isCloseTo(1.13, NEAR);

        easel.after(0.5).engine.takeOut("dev.plinth.component.particle-system.jar");
        easel.after(0.1);
        assertThat(count()).isZero();
    }

    @Test
    void absurdNumbersMeetTheScenesBudget() {
        int earlier = easel.scene.engineLog().size();
        emit(
                        "",
                        SMALL
                                + "rate: Infinity, maxParticles: 4e9, lifetime: 1e30, gravity: NaN, prewarm: true, initialRotation: { x: 0, y: 0, z: 0, w: 0 }, bursts: { values: [{ time: 0, count: 4e9, cycles: 0, interval: 0 }] }")
                .after(1);

        assertThat(count()).isBetween(1, 10_000);
        assertThat(easel.scene.engineLog().stream().skip(earlier))
                .singleElement()
                .asString()
                .contains("10000 particles");
        assertThat(easel.run("ParticleSystem.deleteFrom(it)").photograph().ink().area()).isZero();
    }

    @Test
    void emittersShareTheBudgetEvenlyAndSpentOnesTakeNoneOfIt() {
        String twins =
                """
                for (let i = 0; i < 2; i++) {
                  const child = engine.addEntity()
                  Transform.create(child, { parent: it })
                  ParticleSystem.create(child, { loop: false, rate: 0, lifetime: 1, maxParticles: %d, bursts: { values: [{ time: 0, count: 50000 }] } })
                }
                """;
        easel.show(twins.formatted(20_000));
        assertThat(counts()).containsExactly(5000, 5000);

        easel.after(5).run(twins.formatted(3000));
        assertThat(counts()).containsExactlyInAnyOrder(0, 0, 3000, 3000);
    }

    /** When this returns, the emitter has played for one frame. */
    private static Easel emit(String before, String fields) {
        return easel.show(before + "ParticleSystem.create(it, { " + fields + " })");
    }

    private static Easel set(String assignment) {
        return easel.run("ParticleSystem.getMutable(it)." + assignment);
    }

    private static int count() {
        return counts().stream().mapToInt(Integer::intValue).sum();
    }

    /** As a renderer finds them, since overlapping particles cannot be counted in a picture. */
    private static List<Integer> counts() {
        var counts = new ArrayList<Integer>();
        for (Layer layer : ((View) easel.engine.space()).layers()) {
            layer.forEachDecoration(
                    (_, decoration) -> {
                        decoration.refresh();
                        counts.add(((Particles) decoration).count());
                    });
        }
        return counts;
    }
}
