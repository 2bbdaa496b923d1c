package dev.plinth.inspector;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.world.Transform;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene's store as entities with components. Frame thread only. */
final class StoreReport {
    /** The SDK's {@code core-schema::Name}: a 32-bit length, and UTF-8. */
    private static final int NAME = Integer.parseUnsignedInt("3864921337");

    private static final int TRANSFORM = Transform.newType().id();
    private static final Map<Integer, String> RESERVED =
            Map.of(Entities.ROOT, "Root", Entities.PLAYER, "Player", Entities.CAMERA, "Camera");

    private final Instruments session;

    /** An entity in the tree, whose parent may be absent or its own descendant. */
    record Row(
            long id, int number, int version, long parent, String name, List<String> components) {}

    /**
     * A component of an entity.
     *
     * @param values one, or all that a grow-only set holds
     */
    record Shown(long id, String name, boolean growOnly, List<Object> values) {}

    StoreReport(Instruments session) {
        this.session = session;
    }

    List<Row> entities(Scene scene) {
        return grouped(session.store(scene).stream(), CrdtMessage::entity).stream()
                .map(this::rowOf)
                .toList();
    }

    private Row rowOf(List<CrdtMessage> values) {
        int entity = values.getFirst().entity();
        long parent = Entities.ROOT;
        String name = RESERVED.getOrDefault(entity, "");
        for (CrdtMessage value : values) {
            if (value.component() == NAME) {
                name = textOfName(value.data());
            } else if (value.component() == TRANSFORM
                    && valueOf(value) instanceof Map<?, ?> transform
                    && transform.get("parent") instanceof Long id) {
                parent = id;
            }
        }
        return new Row(
                Integer.toUnsignedLong(entity),
                Entities.number(entity),
                Entities.version(entity),
                parent,
                name,
                values.stream()
                        .map(value -> nameOf(value.component()))
                        .distinct()
                        .sorted()
                        .toList());
    }

    List<Shown> components(Scene scene, long entity) {
        return grouped(
                        session.store(scene).stream()
                                .filter(value -> Integer.toUnsignedLong(value.entity()) == entity),
                        CrdtMessage::component)
                .stream()
                .map(
                        values ->
                                new Shown(
                                        Integer.toUnsignedLong(values.getFirst().component()),
                                        nameOf(values.getFirst().component()),
                                        values.getFirst().kind() == CrdtMessage.Kind.APPEND,
                                        values.stream().map(this::valueOf).toList()))
                .sorted(Comparator.comparingLong(Shown::id))
                .toList();
    }

    private static Collection<List<CrdtMessage>> grouped(
            Stream<CrdtMessage> values, Function<CrdtMessage, Integer> key) {
        return values.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    String nameOf(int component) {
        return component == NAME
                ? "Name"
                : session.nameOf(component)
                        .orElseGet(() -> "#" + Integer.toUnsignedString(component));
    }

    /** Decoded where a bundle knows how, and otherwise the bytes. */
    Object valueOf(CrdtMessage message) {
        return message.component() == NAME
                ? Map.of("value", textOfName(message.data()))
                : session.decode(message.component(), message.data())
                        .orElseGet(() -> Map.of("hex", message.data()));
    }

    private static String textOfName(ByteString data) {
        return data.substring(Math.min(Integer.BYTES, data.size())).toStringUtf8();
    }
}
