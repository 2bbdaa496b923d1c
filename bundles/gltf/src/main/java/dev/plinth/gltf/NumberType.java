package dev.plinth.gltf;

import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How an accessor stores each number. */
enum NumberType {
    BYTE(5120, 1, Byte.MAX_VALUE),
    UNSIGNED_BYTE(5121, 1, 0xff),
    SHORT(5122, 2, Short.MAX_VALUE),
    UNSIGNED_SHORT(5123, 2, 0xffff),
    UNSIGNED_INT(5125, 4, 0x1p32f),
    FLOAT(5126, 4, 1);

    final int bytes;
    private final int code;
    private final float largest;

    NumberType(int code, int bytes, float largest) {
        this.code = code;
        this.bytes = bytes;
        this.largest = largest;
    }

    static NumberType of(@Nullable Integer code) {
        return Stream.of(values())
                .filter(type -> code != null && type.code == code)
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(code + " is no component type"));
    }

    /**
     * An index is exact, since the limit on memory allows fewer than 2^24 vertices. What is no
     * number is 0.
     */
    float read(ByteBuffer data, int at, boolean normalized) {
        float number =
                switch (this) {
                    case BYTE -> data.get(at);
                    case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                    case SHORT -> data.getShort(at);
                    case UNSIGNED_SHORT -> data.getChar(at);
                    case UNSIGNED_INT -> (float) Integer.toUnsignedLong(data.getInt(at));
                    case FLOAT -> data.getFloat(at);
                };
        if (!Float.isFinite(number)) {
            return 0;
        }
        return normalized && this != FLOAT ? Math.max(number / largest, -1) : number;
    }
}
