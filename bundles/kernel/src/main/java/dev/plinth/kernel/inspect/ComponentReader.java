package dev.plinth.kernel.inspect;

import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Transform;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.script.ProtoData;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Names and decodes components by what the installed systems provide. Frame thread only. */
public final class ComponentReader {
    private final Map<Integer, ComponentType<?>> types = new HashMap<>();

    public ComponentReader(Extensions extensions) {
        for (Extension<ComponentSystem> system : extensions.of(ComponentSystem.class)) {
            system.service().provides().forEach(type -> types.putIfAbsent(type.id(), type));
        }
    }

    public Optional<String> nameOf(int component) {
        return Optional.ofNullable(types.get(component)).map(ComponentType::name);
    }

    public Optional<Object> decode(int component, ByteString data) {
        ComponentType<?> type = types.get(component);
        try {
            return type == null
                    ? Optional.empty()
                    : Optional.of(
                            plain(
                                    type.codec()
                                            .decode(
                                                    data.asReadOnlyByteBuffer()
                                                            .slice()
                                                            .order(ByteOrder.LITTLE_ENDIAN))));
        } catch (IOException | BufferUnderflowException _) {
            return Optional.empty();
        }
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Message message -> ProtoData.toPlain(message);
            case Transform transform -> plain(transform);
            default -> value.toString();
        };
    }

    private static Map<String, Object> plain(Transform transform) {
        Quaternionf turn = transform.rotation();
        Map<String, Object> rotation = xyz(new Vector3f(turn.x, turn.y, turn.z));
        rotation.put("w", turn.w);
        var plain = new LinkedHashMap<String, Object>();
        plain.put("position", xyz(transform.position()));
        plain.put("rotation", rotation);
        plain.put("scale", xyz(transform.scale()));
        plain.put("parent", Integer.toUnsignedLong(transform.parent()));
        return plain;
    }

    private static Map<String, Object> xyz(Vector3f vector) {
        var plain = new LinkedHashMap<String, Object>();
        plain.put("x", vector.x);
        plain.put("y", vector.y);
        plain.put("z", vector.z);
        return plain;
    }
}
