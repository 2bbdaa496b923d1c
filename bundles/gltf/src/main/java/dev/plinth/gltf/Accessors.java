package dev.plinth.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads accessors of every kind as floats. */
final class Accessors {
    private static final Map<String, Integer> WIDTHS =
            Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final Document document;

    /** Elements of equally many numbers, in an array that is the caller's own. */
    static final class Table {
        final float[] values;
        final int width;

        Table(float[] values, int width) {
            this.values = values;
            this.width = width;
        }

        int count() {
            return values.length / width;
        }

        float get(int element, int component) {
            return values[element * width + component];
        }
    }

    Accessors(Document document) {
        this.document = document;
    }

    Table read(@Nullable Integer index) {
        Accessor accessor = Checks.at(document.gltf.getAccessors(), index, "accessor");
        String name = "accessor " + index;
        int width =
                Checks.required(
                        WIDTHS.get(Checks.or(accessor.getType(), "")), "a usable type for " + name);
        int count = Checks.required(accessor.getCount(), "the count of " + name);
        Checks.require(count >= 0, name + " has a negative count");
        NumberType type = NumberType.of(accessor.getComponentType());
        boolean normalized = Checks.or(accessor.isNormalized(), false);
        var table = new Table(document.floats((long) count * width), width);
        if (accessor.getBufferView() != null) {
            fill(table, accessor.getBufferView(), accessor.getByteOffset(), type, normalized, name);
        }
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            int changes = Checks.required(sparse.getCount(), "the sparse count of " + name);
            var indices = Checks.required(sparse.getIndices(), "the sparse indices of " + name);
            var values = Checks.required(sparse.getValues(), "the sparse values of " + name);
            var places = new Table(document.floats(changes), 1);
            var changed = new Table(document.floats((long) changes * width), width);
            fill(
                    places,
                    indices.getBufferView(),
                    indices.getByteOffset(),
                    NumberType.of(indices.getComponentType()),
                    false,
                    name);
            fill(changed, values.getBufferView(), values.getByteOffset(), type, normalized, name);
            for (int i = 0; i < changes; i++) {
                int place = (int) places.values[i];
                Checks.require(
                        place >= 0 && place < count,
                        "a sparse index is past the end of its accessor");
                System.arraycopy(changed.values, i * width, table.values, place * width, width);
            }
        }
        return table;
    }

    private void fill(
            Table table,
            @Nullable Integer view,
            @Nullable Integer offset,
            NumberType type,
            boolean normalized,
            String name) {
        int size = table.width * type.bytes;
        int stride =
                Math.max(
                        size,
                        Checks.or(
                                Checks.at(document.gltf.getBufferViews(), view, "buffer view")
                                        .getByteStride(),
                                0));
        int count = table.count();
        long length = count == 0 ? 0 : (count - 1L) * stride + size;
        ByteBuffer data =
                Checks.slice(document.view(view), Checks.or(offset, 0), length, name)
                        .asReadOnlyByteBuffer()
                        .slice()
                        .order(ByteOrder.LITTLE_ENDIAN);
        for (int element = 0; element < count; element++) {
            for (int i = 0; i < table.width; i++) {
                table.values[element * table.width + i] =
                        type.read(data, element * stride + i * type.bytes, normalized);
            }
        }
    }
}
