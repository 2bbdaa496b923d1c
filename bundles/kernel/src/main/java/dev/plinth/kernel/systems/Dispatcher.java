package dev.plinth.kernel.systems;

import dev.plinth.kernel.crdt.StoreListener;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Routes a store's values to the observers of each component. */
final class Dispatcher implements StoreListener {
    private final Int2ObjectOpenHashMap<List<Subscription<?>>> byComponent =
            new Int2ObjectOpenHashMap<>();

    // A copy, since an observer may write the cell that the next observer is to hear.
    private byte[] value = new byte[256];
    private ByteBuffer view = ByteBuffer.wrap(value);

    Dispatcher(List<Attachment> attachments) {
        for (Attachment attachment : attachments) {
            for (Subscription<?> subscription : attachment.subscriptions()) {
                byComponent
                        .computeIfAbsent(subscription.type().id(), _ -> new ArrayList<>())
                        .add(subscription);
            }
        }
    }

    boolean observes(int component) {
        return byComponent.containsKey(component);
    }

    @Override
    public void value(int component, int entity, byte[] data, int length) {
        List<Subscription<?>> subscriptions = byComponent.get(component);
        if (subscriptions == null) {
            return;
        }
        if (value.length < length) {
            value = new byte[length];
            view = ByteBuffer.wrap(value);
        }
        System.arraycopy(data, 0, value, 0, length);
        for (int i = 0; i < subscriptions.size(); i++) {
            subscriptions
                    .get(i)
                    .value(entity, view.clear().limit(length).order(ByteOrder.LITTLE_ENDIAN));
        }
    }

    @Override
    public void removed(int component, int entity) {
        List<Subscription<?>> subscriptions = byComponent.get(component);
        for (int i = 0; subscriptions != null && i < subscriptions.size(); i++) {
            subscriptions.get(i).removed(entity);
        }
    }
}
