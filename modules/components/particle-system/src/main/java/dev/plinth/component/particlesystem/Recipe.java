package dev.plinth.component.particlesystem;

import decentraland.common.Colors.Color4;
import decentraland.common.Colors.ColorRange;
import decentraland.common.Floats.FloatRange;
import decentraland.common.Vectors.Quaternion;
import decentraland.common.Vectors.Vector3;
import decentraland.sdk.components.ParticleSystem.PBParticleSystem;
import dev.plinth.api.quad.Particles;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** A ParticleSystem with the protocol's defaults, and with every number finite. Immutable. */
final class Recipe {
    private static final float LARGEST = 100_000;
    private static final float GRAVITY = 9.81f;
    private static final int MAX_TILES = 1024;

    final PBParticleSystem source;
    final PBParticleSystem.PlaybackState playback;
    final Schedule schedule;
    final int maxParticles;
    final float lifetime;
    final Span size;
    final Span growth;
    final Span speed;
    final Tints color;
    final Tints fade;
    final Vector3fc acceleration;
    final float speedLimit;
    final float dampen;

    /** Euler angles, and how many radians they gain in a second. */
    final Vector3fc turn;

    final Vector3fc spin;
    final boolean local;
    final boolean billboard;
    final Particles.Blend blend;
    final int columns;
    final int rows;
    final float framesPerSecond;

    /** Two ends to choose or to move between. */
    record Span(float start, float end) {
        float at(float share) {
            return start + (end - start) * share;
        }
    }

    /** Two sRGB colours, which the explorer mixes as they are. */
    record Tints(Vector4fc start, Vector4fc end) {
        Vector4f at(float share, Vector4f result) {
            return start.lerp(end, share, result);
        }
    }

    Recipe(PBParticleSystem value) {
        source = value;
        playback = value.getPlaybackState();
        schedule = new Schedule(value);
        maxParticles = value.hasMaxParticles() ? unsigned(value.getMaxParticles()) : 1000;
        lifetime = Math.max(0, number(value.hasLifetime(), value.getLifetime(), 5));
        size = span(value.hasInitialSize(), value.getInitialSize());
        growth = span(value.hasSizeOverTime(), value.getSizeOverTime());
        speed = span(value.hasInitialVelocitySpeed(), value.getInitialVelocitySpeed());
        color = tints(value.getInitialColor());
        fade = tints(value.getColorOverTime());
        acceleration =
                vector(value.getAdditionalForce())
                        .sub(0, GRAVITY * number(true, value.getGravity(), 0), 0);
        PBParticleSystem.LimitVelocity limit = value.getLimitVelocity();
        speedLimit =
                Math.max(
                        0,
                        number(
                                value.hasLimitVelocity(),
                                limit.getSpeed(),
                                Float.POSITIVE_INFINITY));
        dampen = Math.clamp(number(limit.hasDampen(), limit.getDampen(), 1), 0, 1);
        turn = euler(value.getInitialRotation());
        spin = euler(value.getRotationOverTime());
        local = value.getSimulationSpace() != PBParticleSystem.SimulationSpace.PSS_WORLD;
        billboard = !value.hasBillboard() || value.getBillboard();
        blend =
                switch (value.getBlendMode()) {
                    case PSB_ADD -> Particles.Blend.ADD;
                    case PSB_MULTIPLY -> Particles.Blend.MULTIPLY;
                    case PSB_ALPHA, UNRECOGNIZED -> Particles.Blend.ALPHA;
                };
        PBParticleSystem.SpriteSheetAnimation sheet = value.getSpriteSheet();
        columns = Math.clamp(unsigned(sheet.getTilesX()), 1, MAX_TILES);
        rows = Math.clamp(unsigned(sheet.getTilesY()), 1, MAX_TILES);
        framesPerSecond = number(sheet.hasFramesPerSecond(), sheet.getFramesPerSecond(), 30);
    }

    static float number(boolean given, float value, float fallback) {
        return given && !Float.isNaN(value) ? Math.clamp(value, -LARGEST, LARGEST) : fallback;
    }

    static int unsigned(int value) {
        return value < 0 ? Integer.MAX_VALUE : value;
    }

    static Vector3f vector(Vector3 value) {
        return new Vector3f(
                number(true, value.getX(), 0),
                number(true, value.getY(), 0),
                number(true, value.getZ(), 0));
    }

    private static Span span(boolean given, FloatRange range) {
        return new Span(number(given, range.getStart(), 1), number(given, range.getEnd(), 1));
    }

    private static Tints tints(ColorRange range) {
        return new Tints(
                tint(range.hasStart(), range.getStart()), tint(range.hasEnd(), range.getEnd()));
    }

    private static Vector4f tint(boolean given, Color4 color) {
        return new Vector4f(
                number(given, color.getR(), 1),
                number(given, color.getG(), 1),
                number(given, color.getB(), 1),
                number(given, color.getA(), 1));
    }

    /** In the SDK's order: Z first, then X, then Y. */
    private static Vector3f euler(Quaternion value) {
        var rotation =
                new Quaternionf(value.getX(), value.getY(), value.getZ(), value.getW()).normalize();
        return rotation.isFinite()
                ? rotation.get(new Matrix3f()).getEulerAnglesYXZ(new Vector3f())
                : new Vector3f();
    }
}
