package dev.plinth.kernel.crdt;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.Entities;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Every component of one scene, as bytes. It remembers which cells systems have not heard of, and
 * which engine writes the script has not had, so both cost only as much as has changed.
 */
public final class CrdtStore {
    private final Long2ObjectOpenHashMap<Cell> cells = new Long2ObjectOpenHashMap<>();
    private final EntitySlots slots = new EntitySlots();
    private final ArrayDeque<Cell> changes = new ArrayDeque<>();
    private final List<Cell> outgoing = new ArrayList<>();
    private final BatchWriter writer = new BatchWriter();
    private final IntSet allowedOnPlayers = new IntOpenHashSet();
    private long footprint;

    /** Merges the reader's current message, which a scene wrote. */
    public void merge(BatchReader message) {
        switch (message.type()) {
            case Wire.PUT, Wire.AUTHORITATIVE_PUT, Wire.DELETE_COMPONENT, Wire.APPEND -> {
                if (sceneMayWrite(message.component(), message.entity())
                        && admit(message.entity())) {
                    mergeComponent(message);
                }
            }
            case Wire.DELETE_ENTITY -> {
                int number = Entities.number(message.entity());
                if (number >= Entities.FIRST_SCENE_NUMBER) {
                    dropVersionsBelow(number, Entities.version(message.entity()) + 1);
                }
            }
            default -> {
                // Types 5 to 7 travel from scene to scene; the SDK sends their effect as 1 to 3.
            }
        }
    }

    /** Opens a component of other players' entities to the scene, for good. */
    public void allowOnPlayers(int component) {
        allowedOnPlayers.add(component);
    }

    private boolean sceneMayWrite(int component, int entity) {
        int number = Entities.number(entity);
        boolean remotePlayer =
                number >= Entities.FIRST_REMOTE_PLAYER && number <= Entities.LAST_REMOTE_PLAYER;
        // A later version of a reserved entity would delete the one that the engine writes.
        return number >= Entities.FIRST_SCENE_NUMBER
                || (Entities.version(entity) == slots.version(number)
                        && (!remotePlayer || allowedOnPlayers.contains(component)));
    }

    private void mergeComponent(BatchReader message) {
        Cell existing = cells.get(key(message.component(), message.entity()));
        if (existing != null && !wins(message, existing)) {
            return;
        }
        Cell cell = existing != null ? existing : create(message.component(), message.entity());
        footprint -= cell.footprint();
        if (message.type() == Wire.APPEND) {
            byte[] value = new byte[message.dataLength()];
            message.copyData(value);
            cell.append(value);
        } else {
            cell.timestamp = message.timestamp();
            cell.unsent = false;
            if (message.type() == Wire.DELETE_COMPONENT) {
                cell.resize(Cell.ABSENT);
            } else {
                message.copyData(cell.resize(message.dataLength()));
            }
        }
        footprint += cell.footprint();
        markChanged(cell);
    }

    private static boolean wins(BatchReader message, Cell cell) {
        if (message.type() == Wire.APPEND || message.type() == Wire.AUTHORITATIVE_PUT) {
            return true;
        }
        int order = Integer.compareUnsigned(message.timestamp(), cell.timestamp);
        if (order == 0 && cell.unsent) {
            // The scene has not seen the engine's value, so its own stands, and it need not be
            // told.
            return true;
        }
        if (order == 0 && message.type() == Wire.PUT) {
            order = message.compareData(cell.data, cell.length);
        }
        return order > 0;
    }

    /** A view of a component's bytes, good until the next write; null if it has no value. */
    public @Nullable ByteBuffer get(int component, int entity) {
        Cell cell = cells.get(key(component, entity));
        return cell == null || cell.entity != entity || cell.length == Cell.ABSENT
                ? null
                : ByteBuffer.wrap(cell.data, 0, cell.length)
                        .asReadOnlyBuffer()
                        .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Writes for the engine. A value that is already there is no write. */
    public void put(int component, int entity, byte[] value) {
        if (admit(entity)) {
            Cell cell = cellFor(component, entity);
            if (!cell.holds(value)) {
                footprint -= cell.footprint();
                System.arraycopy(value, 0, cell.resize(value.length), 0, value.length);
                written(cell);
            }
        }
    }

    public void append(int component, int entity, byte[] value) {
        if (admit(entity)) {
            Cell cell = cellFor(component, entity);
            footprint -= cell.footprint();
            cell.append(value.clone());
            cell.unsentAppends = Math.min(cell.unsentAppends + 1, Cell.MAX_APPENDED);
            written(cell);
        }
    }

    public void delete(int component, int entity) {
        Cell cell = cells.get(key(component, entity));
        if (cell != null && cell.entity == entity && cell.length != Cell.ABSENT) {
            footprint -= cell.footprint();
            cell.resize(Cell.ABSENT);
            written(cell);
        }
    }

    private void written(Cell cell) {
        footprint += cell.footprint();
        // Once for each reply, or a scene could never outbid a value that changes on every frame.
        if (!cell.unsent) {
            cell.timestamp++;
            cell.unsent = true;
        }
        markChanged(cell);
        if (!cell.outgoing) {
            cell.outgoing = true;
            outgoing.add(cell);
        }
    }

    /**
     * Returns the engine's writes since the last call: the last put to each cell, and all appends.
     */
    public ByteString takeOutgoing() {
        for (Cell cell : outgoing) {
            if (!cell.dropped && cell.unsent) {
                write(cell, cell.lastAppended(cell.unsentAppends), writer);
            }
            cell.outgoing = false;
            cell.unsent = false;
            cell.unsentAppends = 0;
        }
        outgoing.clear();
        return writer.take();
    }

    /** Returns messages that rebuild the whole store, tombstones included. */
    public ByteString snapshot() {
        var all = new BatchWriter();
        for (int number = 0; number < slots.capacity(); number++) {
            if (slots.version(number) > 0) {
                all.deleteEntity(Entities.of(number, slots.version(number) - 1));
            }
            for (Cell cell = slots.first(number); cell != null; cell = cell.nextOfEntity) {
                write(cell, cell.appended(), all);
            }
        }
        return all.take();
    }

    private static void write(Cell cell, List<byte[]> appends, BatchWriter batch) {
        if (cell.length != Cell.ABSENT) {
            batch.put(cell.entity, cell.component, cell.timestamp, cell.data, cell.length);
        } else if (cell.appended().isEmpty()) {
            batch.deleteComponent(cell.entity, cell.component, cell.timestamp);
        }
        for (byte[] value : appends) {
            batch.append(cell.entity, cell.component, cell.timestamp, value);
        }
    }

    /** How many cells have changes that {@link #announceNext} has not told. */
    public int unannounced() {
        return changes.size();
    }

    /** Tells the listener about the cell that has waited longest. */
    public void announceNext(StoreListener listener) {
        Cell cell = changes.remove();
        List<byte[]> appends = cell.lastAppended(cell.unheardAppends);
        boolean wasThere = cell.announced;
        cell.changed = false;
        cell.unheardAppends = 0;
        cell.announced =
                !cell.dropped && (cell.length != Cell.ABSENT || !cell.appended().isEmpty());
        if (cell.dropped) {
            footprint -= cell.footprint();
        }
        if (cell.announced) {
            tell(cell, cell.length != Cell.ABSENT, appends, listener);
        } else if (wasThere) {
            listener.removed(cell.component, cell.entity);
        }
    }

    /**
     * Tells a latecomer the values of these components, less those that are still to be announced.
     */
    public void replay(IntPredicate components, StoreListener listener) {
        for (int number = 0; number < slots.capacity(); number++) {
            for (Cell cell = slots.first(number); cell != null; cell = cell.nextOfEntity) {
                if (components.test(cell.component)) {
                    var heard =
                            cell.appended()
                                    .subList(0, cell.appended().size() - cell.unheardAppends);
                    tell(
                            cell,
                            cell.length != Cell.ABSENT && !cell.changed,
                            List.copyOf(heard),
                            listener);
                }
            }
        }
    }

    private static void tell(
            Cell cell, boolean withValue, List<byte[]> appends, StoreListener listener) {
        if (withValue) {
            listener.value(cell.component, cell.entity, cell.data, cell.length);
        }
        for (int i = 0; i < appends.size(); i++) {
            listener.value(cell.component, cell.entity, appends.get(i), appends.get(i).length);
        }
    }

    /** How many of the scene's own entities have had a component and are not deleted. */
    public int entities() {
        return slots.sceneEntities();
    }

    /** Roughly the bytes of memory that the store takes. */
    public long footprint() {
        return footprint;
    }

    /** Whether the entity is not deleted. To name a version deletes those before it. */
    private boolean admit(int entity) {
        dropVersionsBelow(Entities.number(entity), Entities.version(entity));
        return slots.version(Entities.number(entity)) == Entities.version(entity);
    }

    private void dropVersionsBelow(int number, int version) {
        if (version > slots.version(number)) {
            for (Cell cell = slots.first(number); cell != null; cell = cell.nextOfEntity) {
                cells.remove(key(cell.component, cell.entity));
                cell.dropped = true;
                markChanged(cell);
            }
            slots.reuse(number, version);
        }
    }

    private Cell cellFor(int component, int entity) {
        Cell cell = cells.get(key(component, entity));
        return cell != null ? cell : create(component, entity);
    }

    private Cell create(int component, int entity) {
        Cell cell = slots.add(entity, component);
        cells.put(key(component, entity), cell);
        footprint += cell.footprint();
        return cell;
    }

    private void markChanged(Cell cell) {
        if (!cell.changed) {
            cell.changed = true;
            changes.add(cell);
        }
    }

    private static long key(int component, int entity) {
        return Integer.toUnsignedLong(component) << 16 | Entities.number(entity);
    }
}
