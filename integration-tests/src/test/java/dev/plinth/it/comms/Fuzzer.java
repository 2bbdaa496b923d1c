package dev.plinth.it.comms;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes well-formed messages with awkward values, and damaged bytes, from a seed. */
public final class Fuzzer {
    private static final List<Float> FLOATS =
            List.of(
                    0f,
                    -0f,
                    1f,
                    8f,
                    -1e-30f,
                    1e6f,
                    3e38f,
                    -3e38f,
                    Float.NaN,
                    Float.POSITIVE_INFINITY);
    private static final List<Integer> INTEGERS =
            List.of(0, 1, 2, 3, 100, -1, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final int MAX_DEPTH = 4;

    private final Random random;
    private final List<String> texts =
            new ArrayList<>(
                    List.of(
                            "",
                            " ",
                            "\0",
                            "\u001b[2J\n",
                            "é🦊",
                            "a".repeat(2000),
                            "null",
                            "{}",
                            "[".repeat(2000)));

    /** The texts are those that would take a message deeper into the code, such as ids. */
    public Fuzzer(long seed, String... meaningful) {
        random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            texts.addAll(List.of(meaningful));
        }
    }

    public <B extends Message.Builder> B fill(B builder) {
        fill(builder, 0);
        return builder;
    }

    /** Changes a few bytes, and sometimes cuts the end off. */
    public ByteString damage(ByteString whole) {
        byte[] bytes = whole.toByteArray();
        for (int changes = random.nextInt(4); changes > 0 && bytes.length > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return ByteString.copyFrom(
                bytes, 0, random.nextInt(4) == 0 ? random.nextInt(bytes.length + 1) : bytes.length);
    }

    private Message fill(Message.Builder builder, int depth) {
        var type = builder.getDescriptorForType();
        var fields = new ArrayList<FieldDescriptor>();
        type.getFields().stream()
                .filter(field -> field.getRealContainingOneof() == null && random.nextInt(4) > 0)
                .forEach(fields::add);
        type.getRealOneofs().forEach(choice -> fields.add(pick(choice.getFields())));
        for (FieldDescriptor field : depth < MAX_DEPTH ? fields : List.<FieldDescriptor>of()) {
            if (field.isRepeated()) {
                for (int left = random.nextInt(3); left > 0; left--) {
                    builder.addRepeatedField(field, value(builder, field, depth));
                }
            } else {
                builder.setField(field, value(builder, field, depth));
            }
        }
        return builder.build();
    }

    private Object value(Message.Builder owner, FieldDescriptor field, int depth) {
        return switch (field.getJavaType()) {
            case INT -> pick(INTEGERS);
            case LONG -> random.nextLong();
            case FLOAT -> random.nextBoolean() ? pick(FLOATS) : (Float) random.nextFloat(16);
            case DOUBLE -> random.nextBoolean() ? pick(FLOATS).doubleValue() : random.nextDouble();
            case BOOLEAN -> random.nextBoolean();
            case STRING ->
                    random.nextInt(4) > 0
                            ? pick(texts)
                            : damage(ByteString.copyFromUtf8(pick(texts))).toStringUtf8();
            case BYTE_STRING ->
                    damage(ByteString.copyFromUtf8((char) random.nextInt(5) + pick(texts)));
            case ENUM -> pick(field.getEnumType().getValues());
            case MESSAGE -> fill(owner.newBuilderForField(field), depth + 1);
        };
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
