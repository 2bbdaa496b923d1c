package dev.plinth.kernel.systems;

import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentView;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** A component's decoded values, packed so that a system can walk them on each frame. */
final class DenseView<T> implements ComponentView<T>, ComponentObserver<T> {
    private final Int2IntOpenHashMap indexes = new Int2IntOpenHashMap();
    private final IntArrayList entities = new IntArrayList();
    private final List<T> values = new ArrayList<>();

    DenseView() {
        indexes.defaultReturnValue(-1);
    }

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public int entity(int index) {
        return entities.getInt(index);
    }

    @Override
    public T value(int index) {
        return values.get(index);
    }

    @Override
    public void changed(int entity, T value) {
        int index = indexes.putIfAbsent(entity, values.size());
        if (index >= 0) {
            values.set(index, value);
        } else {
            entities.add(entity);
            values.add(value);
        }
    }

    @Override
    public void removed(int entity) {
        int index = indexes.remove(entity);
        if (index >= 0) {
            int lastEntity = entities.popInt();
            T lastValue = values.removeLast();
            if (index < values.size()) {
                entities.set(index, lastEntity);
                values.set(index, lastValue);
                indexes.put(lastEntity, index);
            }
        }
    }
}
