package dev.plinth.renderer.light;

import dev.plinth.api.render.Light;
import java.nio.FloatBuffer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light, placed relative to the camera.
 *
 * @param centre of a sphere that holds all that it lights
 */
record Lamp(
        Light light, Vector3fc position, Quaternionfc rotation, Vector3fc centre, float radius) {
    /** One map of a wider cone would be too coarse in its middle. */
    private static final float WIDEST_FLAT_SHADOW = 1.5f;

    static Lamp of(Light light, Vector3fc position, Quaternionfc rotation) {
        Light.Cone cone = light.cone();
        if (cone == null) {
            return new Lamp(light, position, rotation, position, light.range());
        }
        float cosine = (float) Math.cos(cone.outer() / 2);
        float sine = (float) Math.sin(cone.outer() / 2);
        float ahead = light.range() * (sine < cosine ? 0.5f / cosine : cosine);
        return new Lamp(
                light,
                position,
                rotation,
                new Vector3f(0, 0, ahead).rotate(rotation).add(position),
                sine < cosine ? ahead : light.range() * sine);
    }

    /** How far its cone opens at a distance of 1; 0 for a point light. */
    float spread() {
        Light.Cone cone = light.cone();
        return cone == null ? 0 : (float) Math.tan(cone.outer() / 2);
    }

    /** The same for its shadow map; 0 if that is a cube. */
    float shadowSpread() {
        return spread() > WIDEST_FLAT_SHADOW ? 0 : spread();
    }

    /** Writes it as lamps.glsl reads it. */
    void write(FloatBuffer to, int shadow, int mask, int shadowTexels) {
        Light.Cone cone = light.cone();
        float scale = 0;
        float offset = 1;
        if (cone != null) {
            float outer = (float) Math.cos(cone.outer() / 2);
            scale = 1 / Math.max((float) Math.cos(cone.inner() / 2) - outer, 1e-5f);
            offset = -outer * scale;
        }
        Daylight.put(to, position, light.range());
        to.put(light.color().r()).put(light.color().g()).put(light.color().b()).put(offset);
        Daylight.put(to, new Vector3f(0, 0, scale).rotate(rotation), spread());
        to.put(-rotation.x()).put(-rotation.y()).put(-rotation.z()).put(rotation.w());
        to.put((float) shadow).put((float) mask).put(shadowSpread()).put((float) shadowTexels);
    }
}
