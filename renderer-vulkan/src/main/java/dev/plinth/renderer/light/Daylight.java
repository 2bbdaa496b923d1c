package dev.plinth.renderer.light;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Sky;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where the sun and the moon stand at a time of day, and the colours that follow from that. */
public final class Daylight {
    private static final int UNIFORMS = 1;
    private static final int UNIFORM_BYTES = 176;

    // These put sunrise at about 6:15 and sunset at 19:50, with the sun in the south between.
    private static final double NOON = 13.04 * 60 * 60;
    private static final double LATITUDE = Math.toRadians(45);
    private static final double DECLINATION = Math.toRadians(11.6);

    /**
     * Shadows follow in steps of this many seconds, since a map that turns all the time shimmers.
     */
    private static final double STEP = 12;

    /** The sun's height at which the moon takes over. Neither gives any light there. */
    private static final float HANDOVER = -0.04f;

    private static final Vector3fc GROUND_ALBEDO = new Vector3f(0.21f, 0.21f, 0.15f);
    private static final Vector3fc NIGHT_FILL = new Vector3f(0.035f, 0.042f, 0.07f);

    /** From the night up. */
    private static final List<Palette> PALETTES =
            List.of(
                    new Palette(
                            -0.28f,
                            rgb(0.15, 0.2, 0.33),
                            rgb(0.004, 0.008, 0.036),
                            rgb(0.028, 0.04, 0.1),
                            rgb(0, 0, 0),
                            rgb(0.035, 0.045, 0.09)),
                    new Palette(
                            -0.14f,
                            rgb(0.07, 0.08, 0.15),
                            rgb(0.014, 0.02, 0.09),
                            rgb(0.1, 0.08, 0.2),
                            rgb(0.2, 0.05, 0.05),
                            rgb(0.08, 0.06, 0.15)),
                    new Palette(
                            HANDOVER,
                            rgb(0, 0, 0),
                            rgb(0.04, 0.06, 0.22),
                            rgb(0.33, 0.2, 0.33),
                            rgb(0.8, 0.2, 0.03),
                            rgb(0.36, 0.18, 0.28)),
                    new Palette(
                            0.04f,
                            rgb(0.95, 0.36, 0.12),
                            rgb(0.06, 0.11, 0.34),
                            rgb(0.52, 0.36, 0.42),
                            rgb(0.95, 0.33, 0.02),
                            rgb(0.66, 0.38, 0.36)),
                    new Palette(
                            0.2f,
                            rgb(1.2, 0.8, 0.44),
                            rgb(0.07, 0.18, 0.5),
                            rgb(0.6, 0.6, 0.66),
                            rgb(0.55, 0.3, 0.06),
                            rgb(0.78, 0.66, 0.56)),
                    new Palette(
                            0.5f,
                            rgb(1.08, 0.96, 0.74),
                            rgb(0.06, 0.22, 0.62),
                            rgb(0.56, 0.72, 0.88),
                            rgb(0.14, 0.13, 0.08),
                            rgb(0.8, 0.8, 0.8)));

    private final double seconds;
    private final Sky.Air air;
    private final Vector3fc sunAt;
    private final Vector3fc moonAt;
    private final Vector3fc toLight;
    private final Palette palette;

    /** The sky's linear colours when the sine of the sun's elevation is a height. */
    private record Palette(
            float height,
            Vector3fc light,
            Vector3fc zenith,
            Vector3fc horizon,
            Vector3fc glow,
            Vector3fc cloud) {
        Palette towards(Palette next, float to) {
            float share = Math.clamp((to - height) / (next.height - height), 0, 1);
            return new Palette(
                    to,
                    mix(light, next.light, share),
                    mix(zenith, next.zenith, share),
                    mix(horizon, next.horizon, share),
                    mix(glow, next.glow, share),
                    mix(cloud, next.cloud, share));
        }

        /** With this colour overhead by day, paler at the horizon. It gives way to dusk's own. */
        Palette dyed(Color color) {
            float day = Math.clamp(height / PALETTES.getLast().height, 0, 1);
            Vector3f overhead = rgb(color.r(), color.g(), color.b());
            float pale = Math.min(1, 2 * overhead.get(overhead.maxComponent()));
            Vector3f low = mix(overhead, new Vector3f(pale), 0.55f);
            return new Palette(
                    height, light, mix(zenith, overhead, day), mix(horizon, low, day), glow, cloud);
        }
    }

    /** Takes seconds since midnight. */
    public Daylight(double seconds, Sky.Air air) {
        this.seconds = seconds;
        this.air = air;
        sunAt = orbit(seconds);
        moonAt = orbit(seconds + Sky.DAY / 2.0);
        toLight = orbit((double) step() * STEP + (sunAt.y() > HANDOVER ? 0 : Sky.DAY / 2.0));
        int above = 1;
        while (above + 1 < PALETTES.size() && PALETTES.get(above).height() < sunAt.y()) {
            above++;
        }
        Palette usual = PALETTES.get(above - 1).towards(PALETTES.get(above), sunAt.y());
        palette = air.color().map(usual::dyed).orElse(usual);
    }

    Sky.Air air() {
        return air;
    }

    /** Towards the sun, or at night the moon. */
    Vector3fc toLight() {
        return toLight;
    }

    /** Changes whenever the light has changed enough to notice. */
    long step() {
        return Math.round(seconds / STEP);
    }

    public void bind(GpuFrame frame, Encoder encoder) {
        float night = Math.clamp((HANDOVER - sunAt.y()) / 0.18f, 0, 1);
        Vector3f skylight = mix(palette.zenith(), palette.cloud(), 0.35f);
        Vector3f land = skylight.fma(Math.max(0, toLight.y()), palette.light()).mul(GROUND_ALBEDO);
        Vector3f fill =
                NIGHT_FILL.mul(Math.clamp((0.2f - sunAt.y()) / 0.25f, 0, 1), new Vector3f());
        GpuFrame.Slice block = frame.scratch(UNIFORM_BYTES);
        FloatBuffer floats = block.bytes().asFloatBuffer();
        for (Vector3fc vector :
                List.of(
                        toLight,
                        palette.light(),
                        palette.zenith(),
                        palette.horizon(),
                        palette.glow(),
                        palette.cloud(),
                        land,
                        fill)) {
            put(floats, vector, 0);
        }
        put(floats, sunAt, night);
        put(floats, moonAt, (float) (seconds / Sky.DAY));
        floats.put(air.clearMetres()).put(air.halvingMetres());
        encoder.uniforms(UNIFORMS, block);
    }

    /** Writes a vec4. */
    static void put(FloatBuffer to, Vector3fc vector, float fourth) {
        to.put(vector.x()).put(vector.y()).put(vector.z()).put(fourth);
    }

    /** East is +X and north is +Z. */
    private static Vector3f orbit(double seconds) {
        double turn = 2 * Math.PI * (seconds - NOON) / Sky.DAY;
        return new Vector3f(
                        (float) (-Math.sin(turn) * Math.cos(DECLINATION)),
                        (float) (Math.cos(turn) * Math.cos(DECLINATION)),
                        (float) Math.sin(DECLINATION))
                .rotateX((float) -LATITUDE);
    }

    private static Vector3f mix(Vector3fc from, Vector3fc to, float share) {
        return from.lerp(to, share, new Vector3f());
    }

    private static Vector3f rgb(double red, double green, double blue) {
        return new Vector3f((float) red, (float) green, (float) blue);
    }
}
