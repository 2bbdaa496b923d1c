package dev.plinth.api.crdt;

import com.google.protobuf.Message;
import decentraland.sdk.components.common.Id;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * An SDK component. Immutable; its codec belongs to the frame thread.
 *
 * @param id the id on the wire, an unsigned 32-bit number
 * @param name what messages call it
 */
public record ComponentType<T>(int id, String name, Codec<T> codec) {
    /** Describes a protobuf component whose file has the option {@code ecs_component_id}. */
    public static <T extends Message> ComponentType<T> of(T defaultInstance) {
        var type = defaultInstance.getDescriptorForType();
        var options = type.getFile().getOptions();
        if (!options.hasExtension(Id.ecsComponentId)) {
            throw new IllegalArgumentException(
                    type.getFile().getName() + " has no option ecs_component_id");
        }
        return new ComponentType<>(
                options.getExtension(Id.ecsComponentId),
                type.getName().replaceFirst("^PB", ""),
                new ProtobufCodec<>(defaultInstance));
    }

    private record ProtobufCodec<T extends Message>(T defaultInstance) implements Codec<T> {
        @Override
        @SuppressWarnings("unchecked") // A message's parser makes messages of its class.
        public T decode(ByteBuffer data) throws IOException {
            return (T) defaultInstance.getParserForType().parseFrom(data);
        }

        @Override
        public byte[] encode(T value) {
            return value.toByteArray();
        }
    }
}
