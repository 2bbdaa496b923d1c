package dev.plinth.gltf;

import com.google.protobuf.ByteString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks at untrusted values. Each check throws {@link IllegalArgumentException} with words for the
 * model's author.
 */
final class Checks {
    private Checks() {}

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    static <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw new IllegalArgumentException(what + " is missing");
        }
        return value;
    }

    static <T> T at(@Nullable List<T> list, @Nullable Integer index, String kind) {
        int at = required(index, "the index of a " + kind);
        if (list == null || at < 0 || at >= list.size() || list.get(at) == null) {
            throw new IllegalArgumentException("it has no " + kind + " " + at);
        }
        return list.get(at);
    }

    static <T> List<T> list(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    static <T> T or(@Nullable T value, T fallback) {
        return value == null ? fallback : value;
    }

    /** The given numbers, which must be finite and as many as the fallback's. */
    static float[] vector(float @Nullable [] given, String what, float... fallback) {
        if (given == null) {
            return fallback;
        }
        require(
                given.length == fallback.length,
                what + " does not have " + fallback.length + " numbers");
        for (float number : given) {
            require(Float.isFinite(number), what + " is not finite");
        }
        return given;
    }

    static ByteString slice(ByteString whole, long offset, long length, String what) {
        require(
                offset >= 0 && length >= 0 && offset + length <= whole.size(),
                what + " reaches past the end of its data");
        return whole.substring((int) offset, (int) (offset + length));
    }
}
