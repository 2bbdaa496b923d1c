package dev.plinth.component.particlesystem;

import decentraland.sdk.components.ParticleSystem.PBParticleSystem;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** Where an emitter's shape puts a new particle, and which way it sends it. */
final class Nozzle {
    private Nozzle() {}

    /** Sets a position and a direction of length 1, in the entity's axes. */
    static void aim(
            PBParticleSystem value,
            SplittableRandom random,
            Vector3f position,
            Vector3f direction) {
        float around = random.nextFloat((float) Math.TAU);
        float cos = (float) Math.cos(around);
        float sin = (float) Math.sin(around);
        switch (value.getShapeCase()) {
            case CONE -> {
                PBParticleSystem.Cone cone = value.getCone();
                float out = (float) Math.sqrt(random.nextFloat());
                double tilt =
                        out
                                * Math.toRadians(
                                        Math.clamp(
                                                Recipe.number(cone.hasAngle(), cone.getAngle(), 25),
                                                0,
                                                90));
                position.set(cos, sin, 0)
                        .mul(
                                out
                                        * Math.max(
                                                0,
                                                Recipe.number(
                                                        cone.hasRadius(), cone.getRadius(), 1)));
                direction.set(cos * Math.sin(tilt), sin * Math.sin(tilt), Math.cos(tilt));
            }
            case BOX -> {
                position.set(random.nextFloat(), random.nextFloat(), random.nextFloat())
                        .sub(0.5f, 0.5f, 0.5f);
                if (value.getBox().hasSize()) {
                    position.mul(Recipe.vector(value.getBox().getSize()));
                }
                direction.set(0, 0, 1);
            }
            case SPHERE, POINT, SHAPE_NOT_SET -> {
                PBParticleSystem.Sphere sphere = value.getSphere();
                float radius =
                        value.hasSphere()
                                ? Recipe.number(sphere.hasRadius(), sphere.getRadius(), 1)
                                : 0;
                float z = random.nextFloat(-1, 1);
                float ring = (float) Math.sqrt(1 - z * z);
                direction.set(cos * ring, sin * ring, z);
                direction.mul(
                        Math.max(0, radius) * (float) Math.cbrt(random.nextFloat()), position);
            }
        }
    }
}
