package dev.plinth.component.particlesystem;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** One particle's life. It moves only when it is asked where it is. */
final class Mote {
    /** A speed limit takes its share of the excess this often, whatever the frame rate. */
    private static final float DAMPENINGS_PER_SECOND = 30;

    /** Bounds the cost of catching up with a long life that nobody has watched. */
    private static final int MAX_STEPS = 64;

    final Vector3f position = new Vector3f();
    final Vector3f velocity = new Vector3f();
    final Vector4f color = new Vector4f();
    final double born;
    final float lifetime;
    final float size;
    private double movedUntil;

    Mote(double born, float lifetime, float size) {
        this.born = born;
        this.lifetime = lifetime;
        this.size = size;
        movedUntil = born;
    }

    void moveUntil(double time, Vector3fc acceleration, Recipe recipe) {
        float seconds = (float) (time - movedUntil);
        if (seconds <= 0) {
            return;
        }
        movedUntil = time;
        if (Float.isInfinite(recipe.speedLimit)) {
            position.fma(seconds, velocity).fma(seconds * seconds / 2, acceleration);
            velocity.fma(seconds, acceleration);
            return;
        }
        int steps = Math.clamp(Math.round(seconds * DAMPENINGS_PER_SECOND), 1, MAX_STEPS);
        float step = seconds / steps;
        float kept = (float) Math.pow(1 - recipe.dampen, step * DAMPENINGS_PER_SECOND);
        for (int i = 0; i < steps; i++) {
            float speed = velocity.fma(step, acceleration).length();
            if (speed > recipe.speedLimit) {
                velocity.mul((recipe.speedLimit + (speed - recipe.speedLimit) * kept) / speed);
            }
            position.fma(step, velocity);
        }
    }
}
