package dev.plinth.moduletools;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor.JavaType;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import decentraland.sdk.components.common.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a component's types, and the tables from which codec.ts reads and writes its bytes. */
final class SceneSchema {
    private final StringBuilder text = new StringBuilder();
    private final Map<GenericDescriptor, String> names = new HashMap<>();

    private SceneSchema() {}

    /** The component is the file's first message whose name starts with PB, or else its first. */
    static String of(FileDescriptor file) throws ToolException {
        List<Descriptor> messages = file.getMessageTypes();
        int id = file.getOptions().getExtension(Id.ecsComponentId);
        if (messages.isEmpty()) {
            throw new ToolException(file.getName() + " has a component's id, but no message");
        }
        if (id < 1 || id > ComponentIds.LAST) {
            throw new ToolException(
                    "%s has the id %d, which no scene sends to the engine. Take one from %d to %d."
                            .formatted(file.getName(), id, ComponentIds.FIRST, ComponentIds.LAST));
        }
        Descriptor component =
                messages.stream()
                        .filter(message -> message.getName().startsWith("PB"))
                        .findFirst()
                        .orElse(messages.getFirst());
        var schema = new SceneSchema();
        return """
        // Generated from %1$s by "plinth module build", "plinth module dev" and the tests.
        import { type Fields, protobufSchema } from './codec'
        %5$s
        /** The SDK works a component's id out from its name. This name gives %3$d. */
        export const %2$sName = '%4$s'
        export const %2$sSchema = protobufSchema<%2$s>(%2$sFields)
        """
                .formatted(
                        file.getName(),
                        schema.declare(component),
                        id,
                        ComponentNames.withId(component.getName().replaceFirst("^PB", ""), id),
                        schema.text);
    }

    private String declare(Descriptor message) {
        if (names.containsKey(message)) {
            return names.get(message);
        }
        String name = christen(message);
        var members = new StringBuilder();
        var table = new StringBuilder();
        for (FieldDescriptor field : message.getFields()) {
            String type = typeOf(field);
            String label =
                    field.isRepeated() ? "repeated" : field.hasPresence() ? "optional" : "plain";
            members.append(
                    "  '%s'%s: %s%s\n"
                            .formatted(
                                    field.getJsonName(),
                                    label.equals("optional") ? "?" : "",
                                    type,
                                    field.isRepeated() ? "[]" : ""));
            table.append(
                    "  %d: ['%s', '%s', %s],\n"
                            .formatted(
                                    field.getNumber(),
                                    field.getJsonName(),
                                    label,
                                    encodingOf(field, type)));
        }
        text.append("\nexport type %s = {\n%s}\n".formatted(name, members))
                .append("const %sFields: Fields = () => ({\n%s})\n".formatted(name, table));
        return name;
    }

    private String declare(EnumDescriptor type) {
        if (names.containsKey(type)) {
            return names.get(type);
        }
        String name = christen(type);
        text.append("\nexport enum ").append(name).append(" {\n");
        type.getValues()
                .forEach(
                        value ->
                                text.append(
                                        "  %s = %d,\n"
                                                .formatted(value.getName(), value.getNumber())));
        text.append("}\n");
        return name;
    }

    /** Its name within its package, or its full name if another package's type has that. */
    private String christen(GenericDescriptor type) {
        String prefix = type.getFile().getPackage();
        String full = type.getFullName().replace('.', '_');
        String brief = prefix.isEmpty() ? full : full.substring(prefix.length() + 1);
        String name = names.containsValue(brief) ? full : brief;
        names.put(type, name);
        return name;
    }

    private String typeOf(FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case INT, LONG, FLOAT, DOUBLE -> "number";
            case BOOLEAN -> "boolean";
            case STRING -> "string";
            case BYTE_STRING -> "Uint8Array";
            case ENUM -> declare(field.getEnumType());
            case MESSAGE -> declare(field.getMessageType());
        };
    }

    private static String encodingOf(FieldDescriptor field, String type) {
        if (field.getJavaType() == JavaType.MESSAGE) {
            return type + "Fields";
        }
        return field.getJavaType() == JavaType.ENUM
                ? "'int32'"
                : "'" + field.getType().name().toLowerCase(Locale.ROOT) + "'";
    }
}
