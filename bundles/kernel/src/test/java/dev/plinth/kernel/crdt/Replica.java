package dev.plinth.kernel.crdt;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.Entities;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/** A store, and what a listener that followed its announcements believes. */
final class Replica implements StoreListener {
    final CrdtStore store = new CrdtStore();

    /** Hexadecimal values by {@code entity/component}. */
    final SortedMap<String, String> values = new TreeMap<>();

    final List<String> heard = new ArrayList<>();

    Replica merge(ByteString... batches) {
        try {
            for (ByteString batch : batches) {
                for (var reader = new BatchReader(batch); reader.next(); ) {
                    store.merge(reader);
                }
                while (store.unannounced() > 0) {
                    store.announceNext(this);
                }
            }
        } catch (MalformedBatchException e) {
            throw new AssertionError(e);
        }
        return this;
    }

    @Override
    public void value(int component, int entity, byte[] data, int length) {
        String hex = HexFormat.of().formatHex(data, 0, length);
        values.put(entity + "/" + component, hex);
        heard.add(hex);
    }

    @Override
    public void removed(int component, int entity) {
        values.remove(entity + "/" + component);
    }

    static ByteString put(int entity, int component, int timestamp, String hex) {
        return value(Wire.PUT, entity, component, timestamp, hex);
    }

    static ByteString value(int type, int entity, int component, int timestamp, String hex) {
        byte[] data = HexFormat.of().parseHex(hex);
        return new BatchWriter()
                .value(type, entity, component, timestamp, data, data.length)
                .take();
    }

    static ByteString delete(int entity, int component, int timestamp) {
        return new BatchWriter().deleteComponent(entity, component, timestamp).take();
    }

    static ByteString deleteEntity(int entity) {
        return new BatchWriter().deleteEntity(entity).take();
    }

    /** From so few entities, times and values that messages often conflict. */
    static ByteString randomMessage(Random random) {
        int entity =
                Entities.of(
                        512 + random.nextInt(3), random.nextInt(12) / 10 + random.nextInt(12) / 11);
        int component = random.nextBoolean() ? 1017 : 1018;
        int timestamp = 1 + random.nextInt(4);
        int kind = random.nextInt(20);
        if (kind == 0) {
            return deleteEntity(entity);
        }
        var hex = List.of("", "01", "09", "80", "ff", "0101", "01ff").get(random.nextInt(7));
        return kind < 5
                ? delete(entity, component, timestamp)
                : put(entity, component, timestamp, hex);
    }
}
