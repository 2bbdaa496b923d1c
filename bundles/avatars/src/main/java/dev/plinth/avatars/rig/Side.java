package dev.plinth.avatars.rig;

import org.joml.Vector3f;

/** One half of the body, and its bones. */
public enum Side {
    LEFT(-1, "Left"),
    RIGHT(1, "Right");

    /** Of X on this side. */
    public final int sign;

    final String word;

    Side(int sign, String word) {
        this.sign = sign;
        this.word = word;
    }

    /** The bone whose name goes on like this, such as {@code ForeArm}. */
    public int bone(String name) {
        return Rig.named(word + name);
    }

    /** A point or a direction of the right side, on this one. */
    public Vector3f of(double out, double up, double forward) {
        return new Vector3f((float) (sign * out), (float) up, (float) forward);
    }
}
