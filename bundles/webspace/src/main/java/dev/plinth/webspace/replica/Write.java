package dev.plinth.webspace.replica;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.plinth.api.asset.Sha256;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import java.util.Comparator;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * An edit with its place in the order of all edits. Of two for one field, the later wins.
 *
 * @param time milliseconds since 1970, or just after the latest edit that its author had heard
 * @param author the session that made it
 */
public record Write(
        String item,
        String field,
        @JsonSetter(nulls = Nulls.SET) @Nullable String value,
        long time,
        String author) {
    private static final Comparator<Write> ORDER =
            Comparator.comparingLong(Write::time)
                    .thenComparing(Write::author)
                    .thenComparing(write -> write.value == null ? "" : "=" + write.value);

    /** Before any real time. */
    private static final long STARTS_BEFORE = 1L << 40;

    /**
     * Says from which text an object's letters count, and loses to any edit. Of two, the earlier
     * wins, since the later may be a saved copy of what was typed in it.
     */
    static Write start(String id, String html, long millis) {
        String name = Sha256.of(html).hex().substring(0, 12);
        return new Write(id, Fields.HTML, html, STARTS_BEFORE - 1 - millis / 10, name);
    }

    boolean isStart() {
        return time < STARTS_BEFORE && field.equals(Fields.HTML);
    }

    boolean beats(@Nullable Write other) {
        return other == null || ORDER.compare(this, other) > 0;
    }

    public Edit edit() {
        return new Edit(item, field, value);
    }

    /** About how many characters it takes in a message. */
    public int size() {
        return item.length()
                + field.length()
                + author.length()
                + (value == null ? 0 : value.length())
                + 64;
    }

    /** The same in every process. */
    long hash() {
        return new SplittableRandom(
                        (long) (item + '\n' + field + '\n' + author).hashCode() << 32 ^ time)
                .nextLong();
    }
}
