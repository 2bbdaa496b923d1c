package dev.plinth.renderer.mesh;

import dev.plinth.renderer.gpu.SyncedFloats;
import java.util.ArrayList;
import java.util.List;

/**
 * Drawables that are alike but for their numbers, and stand in one cell of a scene. They are culled
 * together and are one draw command, so a frame's work grows with groups and not with drawables.
 */
final class Group {
    private static final int LOOK_BITS = 24;
    private static final int VARIANT_BITS = 16;

    final Key key;
    final int variant;

    /** Equal for groups that one call can draw. Those that are alike in depth sort together. */
    final long rank;

    final long depthRank;
    final List<Drawable> members = new ArrayList<>();

    /** Holds every member, and for a while where they were before. */
    final Box box = new Box();

    private final SyncedFloats instances;
    private int start;
    private int capacity;
    private int movesSinceFitted;

    /** What members share. */
    record Key(Geometry geometry, Looks.Look look, int variant, boolean castsShadows, long cell) {}

    /** Takes whether shaders find a look's textures by its number. */
    Group(Key key, SyncedFloats instances, boolean indexed) {
        this.key = key;
        this.instances = instances;
        variant = key.variant() | key.geometry().variant | key.look().named;
        int look = indexed ? 0 : key.look().number;
        rank = rank(key.geometry().page, variant, look);
        depthRank =
                rank(
                        key.geometry().page,
                        Variant.forDepth(variant),
                        has(Variant.CUT_OUT) ? look : 0);
    }

    boolean has(int variantBit) {
        return (variant & variantBit) != 0;
    }

    /** Its first instance. */
    int start() {
        return start;
    }

    /** False if there is no room. */
    boolean add(Drawable drawable) {
        if (members.size() == capacity && !grow()) {
            return false;
        }
        drawable.group = this;
        drawable.index = members.size();
        members.add(drawable);
        return true;
    }

    void remove(Drawable drawable) {
        drawable.group = null;
        Drawable last = members.removeLast();
        if (drawable.index < members.size()) {
            instances.move(start + last.index, start + drawable.index, 1);
            last.index = drawable.index;
            members.set(last.index, last);
        }
        if (members.isEmpty()) {
            instances.free(start, capacity);
            capacity = 0;
            box.clear();
        }
    }

    /** Fitting the box takes a look at each member, so it waits for as many moves. */
    void moved(Drawable member) {
        if (++movesSinceFitted < members.size()) {
            box.add(member.box);
            return;
        }
        movesSinceFitted = 0;
        box.clear();
        for (int i = 0; i < members.size(); i++) {
            box.add(members.get(i).box);
        }
    }

    private boolean grow() {
        int larger = Math.max(1, 2 * capacity);
        int moved = instances.allocate(larger);
        if (moved == SyncedFloats.FULL) {
            return false;
        }
        if (capacity > 0) {
            instances.move(start, moved, capacity);
            instances.free(start, capacity);
        }
        start = moved;
        capacity = larger;
        return true;
    }

    private static long rank(Page page, int variant, int look) {
        return ((((long) page.number << VARIANT_BITS) | variant) << LOOK_BITS) | look;
    }
}
