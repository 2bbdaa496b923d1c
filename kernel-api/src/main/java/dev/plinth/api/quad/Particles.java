package dev.plinth.api.quad;

import dev.plinth.api.render.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Unlit squares that share a texture, which their owner adds anew at each refresh. They are placed
 * in scene space, wherever their entity is. Frame thread only.
 */
public final class Particles implements Decoration {
    private final @Nullable Texture texture;
    private final Blend blend;
    private final boolean billboard;
    private final Consumer<Particles> content;
    private final List<Particle> pool = new ArrayList<>();
    private int count;

    /**
     * Makes an empty cloud.
     *
     * @param texture null for plain squares
     * @param billboard whether rotations count from the camera's, or else from the scene's axes
     * @param content adds the particles that there are now. It must not throw
     */
    public Particles(
            @Nullable Texture texture,
            Blend blend,
            boolean billboard,
            Consumer<Particles> content) {
        this.content = content;
        this.texture = texture;
        this.blend = blend;
        this.billboard = billboard;
    }

    /** Null for plain squares. */
    public @Nullable Texture texture() {
        return texture;
    }

    /** How they mix with what lies behind. */
    public Blend blend() {
        return blend;
    }

    /** Whether rotations count from the camera's. */
    public boolean billboard() {
        return billboard;
    }

    @Override
    public void refresh() {
        count = 0;
        content.accept(this);
    }

    /** Adds a particle, which is a used one: set every part of it. */
    public Particle add() {
        if (count == pool.size()) {
            pool.add(new Particle());
        }
        return pool.get(count++);
    }

    /** How many there are. */
    public int count() {
        return count;
    }

    /** One of them, in the order of adding. */
    public Particle get(int index) {
        return pool.get(Objects.checkIndex(index, count));
    }

    @Override
    public List<Texture> textures() {
        return texture == null ? List.of() : List.of(texture);
    }

    /** How a particle's colour meets what lies behind. Its alpha weakens each of them. */
    public enum Blend {
        /** Covers it. */
        ALPHA,
        /** Brightens it. */
        ADD,
        /** Darkens it. */
        MULTIPLY
    }

    /** A square in its own XY plane. Mutable, so that a frame allocates none. */
    public static final class Particle {
        /** Its centre. */
        public final Vector3f position = new Vector3f();

        /** How it is turned. */
        public final Quaternionf rotation = new Quaternionf();

        /** Unless this is zero, a billboard first rolls until its top points along it. */
        public final Vector3f heading = new Vector3f();

        /** Linear red, green and blue, and straight alpha. */
        public final Vector4f color = new Vector4f();

        /** What it shows of the texture, as in {@link Fill.Picture}: x, y, width and height. */
        public final Vector4f part = new Vector4f();

        /** The length of a side, in metres. */
        public float size;

        private Particle() {}
    }
}
