package dev.plinth.kernel.crdt;

import dev.plinth.api.crdt.Entities;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each entity number, the lowest version that is not deleted, and that entity's cells. */
final class EntitySlots {
    private int[] versions = new int[2 * Entities.FIRST_SCENE_NUMBER];
    private @Nullable Cell[] firstCells = new Cell[versions.length];
    private int sceneEntities;

    /** No higher number has been seen. */
    int capacity() {
        return versions.length;
    }

    int sceneEntities() {
        return sceneEntities;
    }

    int version(int number) {
        return number < versions.length ? versions[number] : 0;
    }

    @Nullable Cell first(int number) {
        return number < firstCells.length ? firstCells[number] : null;
    }

    Cell add(int entity, int component) {
        int number = Entities.number(entity);
        var cell = new Cell(entity, component, first(number));
        setFirst(number, cell);
        return cell;
    }

    void reuse(int number, int version) {
        setFirst(number, null);
        versions[number] = version;
    }

    private void setFirst(int number, @Nullable Cell cell) {
        if (number >= versions.length) {
            versions = Arrays.copyOf(versions, 2 * Integer.highestOneBit(number));
            firstCells = Arrays.copyOf(firstCells, versions.length);
        }
        if (number >= Entities.FIRST_SCENE_NUMBER) {
            sceneEntities += (cell == null ? 0 : 1) - (firstCells[number] == null ? 0 : 1);
        }
        firstCells[number] = cell;
    }
}
