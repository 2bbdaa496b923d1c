package dev.plinth.kernel.script;

import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import dev.plinth.kernel.settings.Limit;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The answers that are ready and that a script has yet to take. They are in no script's heap, and a
 * few calls for files or downloads could fill the JVM's. Thread-safe.
 */
final class AnswerBacklog {
    /** Bulk lies near an answer's top, and a module's data may be circular. */
    private static final int DEPTH = 4;

    private final Limit limit;
    private final ScriptListener listener;
    private final AtomicLong held = new AtomicLong();

    AnswerBacklog(Limit limit, ScriptListener listener) {
        this.limit = limit;
        this.listener = listener;
    }

    /** Returns whether there was room. If not, the script has been stopped. */
    boolean add(long bytes) {
        if (held.getAndAdd(bytes) <= limit.bytes()) {
            return true;
        }
        listener.failed("the answers that wait for it hold more than the limit of " + limit);
        return false;
    }

    void remove(long bytes) {
        held.addAndGet(-bytes);
    }

    /** Counts text and bytes only, since nothing else makes an answer large. */
    static long sizeOf(@Nullable Object answer) {
        return sizeOf(answer, DEPTH);
    }

    private static long sizeOf(@Nullable Object answer, int depth) {
        return switch (answer) {
            case Message message -> message.getSerializedSize();
            case ByteString bytes -> bytes.size();
            case String text -> text.length();
            case Map<?, ?> map -> sizeOf(map.values(), depth);
            case Collection<?> list when depth > 0 ->
                    list.stream().mapToLong(element -> sizeOf(element, depth - 1)).sum();
            case null, default -> 0;
        };
    }
}
