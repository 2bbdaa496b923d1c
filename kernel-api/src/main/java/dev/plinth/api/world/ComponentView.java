package dev.plinth.api.world;

import org.osgi.annotation.versioning.ProviderType;

/** The current values of one last-write-wins component, in no particular order. */
@ProviderType
public interface ComponentView<T> {
    /** How many entities have the component. */
    int size();

    /** The entity at an index below {@link #size}. */
    int entity(int index);

    /** The value of the entity at that index. */
    T value(int index);
}
