package dev.plinth.kernel.script;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.api.module.Rejection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts between protobuf messages and the objects that the SDK's type declarations describe:
 * camel-case names, enums as numbers, maps as objects, and unset optional fields absent.
 */
public final class ProtoData {
    /** Kept in each class, so a module's own messages pin nothing. */
    private static final ClassValue<Message> EMPTY =
            new ClassValue<>() {
                @Override
                protected Message computeValue(Class<?> type) {
                    try {
                        return (Message) type.getMethod("getDefaultInstance").invoke(null);
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalArgumentException(
                                type.getName() + " is no generated protobuf class", e);
                    }
                }
            };

    private ProtoData() {}

    public static Map<String, Object> toPlain(Message message) {
        var plain = new LinkedHashMap<String, Object>();
        for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
            if (field.isMapField()) {
                var map = new LinkedHashMap<String, Object>();
                for (Object element : (List<?>) message.getField(field)) {
                    Message entry = (Message) element;
                    map.put(
                            String.valueOf(entry.getField(keyOf(field))),
                            toPlain(valueOf(field), entry.getField(valueOf(field))));
                }
                plain.put(field.getJsonName(), map);
            } else if (field.isRepeated()) {
                var list = new ArrayList<Object>();
                for (Object element : (List<?>) message.getField(field)) {
                    list.add(toPlain(field, element));
                }
                plain.put(field.getJsonName(), list);
            } else if (!field.hasPresence() || message.hasField(field)) {
                plain.put(field.getJsonName(), toPlain(field, message.getField(field)));
            }
        }
        return plain;
    }

    private static Object toPlain(FieldDescriptor field, Object value) {
        return switch (field.getType()) {
            case UINT32, FIXED32 -> Integer.toUnsignedLong((Integer) value);
            case ENUM -> ((EnumValueDescriptor) value).getNumber();
            case MESSAGE -> toPlain((Message) value);
            default -> value;
        };
    }

    /**
     * Builds a module's request from a script's argument. Unknown and null members are passed over.
     *
     * @throws Rejection naming a member of the wrong type
     */
    static Object request(Class<?> type, @Nullable Object argument) {
        Map<?, ?> members =
                argument == null
                        ? Map.of()
                        : expect(Map.class, argument, "the argument", "an object");
        if (type == Map.class) {
            return members;
        }
        return fill(EMPTY.get(type).newBuilderForType(), members, "");
    }

    private static Message fill(Message.Builder builder, Map<?, ?> members, String prefix) {
        for (FieldDescriptor field : builder.getDescriptorForType().getFields()) {
            Object value = members.get(field.getJsonName());
            String path = prefix + field.getJsonName();
            if (field.isMapField() && value != null) {
                Map<?, ?> entries = expect(Map.class, value, path, "an object");
                entries.forEach((key, element) -> addEntry(builder, field, key, element, path));
            } else if (field.isRepeated() && value != null) {
                for (Object element : expect(List.class, value, path, "an array")) {
                    if (!absent(field, element)) {
                        builder.addRepeatedField(
                                field, convert(builder, field, element, path + "[]"));
                    }
                }
            } else if (value != null && !absent(field, value)) {
                builder.setField(field, convert(builder, field, value, path));
            }
        }
        // Partial, since proto3 has no required fields to check.
        return builder.buildPartial();
    }

    private static void addEntry(
            Message.Builder builder,
            FieldDescriptor map,
            Object key,
            @Nullable Object value,
            String path) {
        if (value != null) {
            Message.Builder entry = builder.newBuilderForField(map);
            entry.setField(keyOf(map), convert(entry, keyOf(map), key, path));
            entry.setField(valueOf(map), convert(entry, valueOf(map), value, path + "." + key));
            builder.addRepeatedField(map, entry.build());
        }
    }

    /** Scripts write {@code condition && value} for an optional member. */
    private static boolean absent(FieldDescriptor field, @Nullable Object value) {
        return value == null
                || (value.equals(false) && field.getJavaType() != FieldDescriptor.JavaType.BOOLEAN);
    }

    private static Object convert(
            Message.Builder parent, FieldDescriptor field, Object value, String path) {
        return switch (field.getJavaType()) {
            case INT -> (int) number(value, path).longValue();
            case LONG -> number(value, path).longValue();
            case FLOAT -> number(value, path).floatValue();
            case DOUBLE -> number(value, path).doubleValue();
            case BOOLEAN ->
                    value instanceof Number number
                            ? number.doubleValue() != 0
                            : expect(Boolean.class, value, path, "true or false");
            case STRING ->
                    value instanceof Number || value instanceof Boolean
                            ? value.toString()
                            : expect(String.class, value, path, "a string");
            case BYTE_STRING -> expect(ByteString.class, value, path, "a Uint8Array");
            case ENUM ->
                    field.getEnumType()
                            .findValueByNumberCreatingIfUnknown(number(value, path).intValue());
            case MESSAGE ->
                    fill(
                            parent.newBuilderForField(field),
                            expect(Map.class, value, path, "an object"),
                            path + ".");
        };
    }

    private static Number number(Object value, String path) {
        return expect(Number.class, value, path, "a number");
    }

    private static <T> T expect(Class<T> type, Object value, String path, String description) {
        if (!type.isInstance(value)) {
            throw new Rejection(path + " must be " + description);
        }
        return type.cast(value);
    }

    private static FieldDescriptor keyOf(FieldDescriptor map) {
        return map.getMessageType().findFieldByNumber(1);
    }

    private static FieldDescriptor valueOf(FieldDescriptor map) {
        return map.getMessageType().findFieldByNumber(2);
    }
}
