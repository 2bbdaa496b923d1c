package dev.plinth.kernel.crdt;

/** Hears a store's values. The bytes are valid only until the store is next written. */
public interface StoreListener {
    void value(int component, int entity, byte[] data, int length);

    void removed(int component, int entity);
}
