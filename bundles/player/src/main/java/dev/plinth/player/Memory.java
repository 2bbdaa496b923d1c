package dev.plinth.player;

import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Variables that the space keeps, so that the bundle's next version carries on in mid-stride. They
 * are made of library classes only.
 */
record Memory(Space space) {
    Vector3d vector(String name) {
        return kept(name, Vector3d::new);
    }

    Scalar scalar(String name) {
        return new Scalar(kept(name, () -> new double[1]));
    }

    Flag flag(String name) {
        return new Flag(kept(name, AtomicBoolean::new));
    }

    <T> Slot<T> slot(String name) {
        return new Slot<>(kept(name, ArrayDeque<T>::new));
    }

    <T> T kept(String name, Supplier<T> initial) {
        return space.kept(new StateKey<>("dev.plinth.player." + name, initial));
    }

    /** Starts at zero. */
    static final class Scalar {
        private final double[] cell;

        private Scalar(double[] cell) {
            this.cell = cell;
        }

        double get() {
            return cell[0];
        }

        void set(double value) {
            cell[0] = value;
        }

        void add(double amount) {
            cell[0] += amount;
        }

        /** As a timer: stops at zero. */
        void countDown(double seconds) {
            cell[0] = Math.max(0, cell[0] - seconds);
        }

        boolean positive() {
            return cell[0] > 0;
        }
    }

    /** Starts false. */
    record Flag(AtomicBoolean cell) {
        boolean get() {
            return cell.get();
        }

        void set(boolean value) {
            cell.set(value);
        }

        /** Takes a button's state, and returns whether it has just gone down. */
        boolean rises(boolean down) {
            return !cell.getAndSet(down) && down;
        }
    }

    /** Starts empty. */
    record Slot<T>(Deque<T> cell) {
        @Nullable T get() {
            return cell.peek();
        }

        void set(@Nullable T value) {
            cell.clear();
            if (value != null) {
                cell.add(value);
            }
        }
    }
}
