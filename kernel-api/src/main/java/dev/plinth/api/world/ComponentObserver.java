package dev.plinth.api.world;

import java.util.function.IntConsumer;
import org.osgi.annotation.versioning.ConsumerType;

/** Hears a component change. Several writes between two frames may arrive as one. */
@ConsumerType
public interface ComponentObserver<T> {
    /** The component was put, or a value was appended to it. */
    void changed(int entity, T value);

    /** The component or its entity was deleted, or its new bytes were unreadable. */
    void removed(int entity);

    /** An observer made of two functions. */
    static <T> ComponentObserver<T> of(Changed<T> changed, IntConsumer removed) {
        return new ComponentObserver<>() {
            @Override
            public void changed(int entity, T value) {
                changed.accept(entity, value);
            }

            @Override
            public void removed(int entity) {
                removed.accept(entity);
            }
        };
    }

    /** The first half of an observer. */
    @FunctionalInterface
    @ConsumerType
    interface Changed<T> {
        /** Takes an entity and its value. */
        void accept(int entity, T value);
    }
}
