package dev.plinth.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import dev.plinth.gltf.Accessors.Table;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** The triangles and attributes of a primitive that Draco has compressed. */
final class DracoGeometry {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private final Document document;
    private final JsonNode attributes;
    private final DracoMesh mesh;

    DracoGeometry(Document document, JsonNode extension) {
        this.document = document;
        attributes = extension.path("attributes");
        ByteString packed = document.view(extension.path("bufferView").asInt());
        document.spend(packed.size());
        try {
            if (!(Draco.decode(packed.toByteArray()) instanceof DracoMesh triangles)) {
                throw new IOException("it holds no triangles");
            }
            mesh = triangles;
        } catch (DrakoException | IOException | RuntimeException | OutOfMemoryError e) {
            // The library makes arrays of whatever size the data names.
            throw new IllegalArgumentException("its Draco data is damaged", e);
        }
    }

    float[] indices() {
        float[] indices = document.floats(3L * mesh.getNumFaces());
        for (int corner = 0; corner < indices.length; corner++) {
            indices[corner] = (float) mesh.readCorner(corner);
        }
        return indices;
    }

    boolean has(String attribute) {
        return attributes.has(attribute);
    }

    Table read(String name, boolean normalized) {
        int id = attributes.path(name).asInt();
        PointAttribute attribute =
                IntStream.range(0, mesh.getNumAttributes())
                        .mapToObj(mesh::attribute)
                        .filter(candidate -> candidate.getUniqueId() == id)
                        .findAny()
                        .orElseThrow(
                                () -> new IllegalArgumentException("its Draco data lacks " + name));
        NumberType type =
                switch (attribute.getDataType()) {
                    case DataType.INT8 -> NumberType.BYTE;
                    case DataType.UINT8 -> NumberType.UNSIGNED_BYTE;
                    case DataType.INT16 -> NumberType.SHORT;
                    case DataType.UINT16 -> NumberType.UNSIGNED_SHORT;
                    case DataType.INT32, DataType.UINT32 -> NumberType.UNSIGNED_INT;
                    case DataType.FLOAT32 -> NumberType.FLOAT;
                    default ->
                            throw new IllegalArgumentException(
                                    "its Draco data has an unusable " + name);
                };
        int width = attribute.getComponentsCount();
        float[] values = document.floats((long) mesh.getNumPoints() * width);
        ByteBuffer data =
                ByteBuffer.wrap(attribute.getBuffer().getBuffer()).order(ByteOrder.LITTLE_ENDIAN);
        for (int point = 0; point < mesh.getNumPoints(); point++) {
            int at = attribute.getBytePos(attribute.mappedIndex(point));
            for (int i = 0; i < width; i++) {
                values[point * width + i] = type.read(data, at + i * type.bytes, normalized);
            }
        }
        return new Table(values, width);
    }
}
