package dev.plinth.api.world;

import org.osgi.annotation.versioning.ProviderType;

/** The current values of one last-write-wins component, in no particular order. */
@ProviderType
public interface ComponentView<T> {
    int size();

    int entity(int index);

    T value(int index);
}
