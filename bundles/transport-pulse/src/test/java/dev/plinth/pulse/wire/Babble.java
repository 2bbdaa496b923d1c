package dev.plinth.pulse.wire;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.List;
import java.util.Random;

/** Pulse's messages from a seed: mostly plausible, so that they go deep, and sometimes not. */
public final class Babble {
    private static final List<Integer> AWKWARD =
            List.of(-1, 256, 99_534, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final List<String> TEXTS =
            List.of("main", "main", "main", "main", "other", "", "é".repeat(300));

    private final Random random;

    public Babble(long seed) {
        random = new Random(seed);
    }

    public ByteString next(Message.Builder envelope) {
        FieldDescriptor kind = pick(envelope.getDescriptorForType().getFields());
        byte[] bytes = envelope.setField(kind, value(envelope, kind)).build().toByteArray();
        if (random.nextInt(30) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return ByteString.copyFrom(bytes);
    }

    private Object value(Message.Builder owner, FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case INT -> random.nextInt(150) == 0 ? pick(AWKWARD) : (Integer) random.nextInt(4);
            case BOOLEAN -> random.nextBoolean();
            case ENUM -> pick(field.getEnumType().getValues());
            case STRING -> pick(TEXTS);
            case BYTE_STRING -> ByteString.copyFromUtf8(pick(TEXTS));
            default -> {
                Message.Builder inner = owner.newBuilderForField(field);
                for (FieldDescriptor part : inner.getDescriptorForType().getFields()) {
                    if (part.isRepeated()) {
                        inner.addRepeatedField(part, value(inner, part));
                    } else if (random.nextInt(20) > 0) {
                        inner.setField(part, value(inner, part));
                    }
                }
                yield inner.build();
            }
        };
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
