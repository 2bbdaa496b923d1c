package dev.plinth.webspace.replica;

import dev.plinth.webspace.document.Edit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Protects what a writer changed in the file while away. Players who stayed still hold writes that
 * were saved before that change, and those must not undo it.
 */
public final class Absence {
    private final Replica replica;
    private final long modified;

    /** {@code modified} is the time of the file as it was opened, in milliseconds since 1970. */
    public Absence(Replica replica, long modified) {
        this.replica = replica;
        this.modified = modified;
    }

    /**
     * The time up to which this copy's writes have been saved, and the edition that holds them, as
     * {@code DIGEST TIME}. Empty if nothing was saved.
     */
    public static String lastSave(Replica replica) {
        return replica.stored(Items.SAVES).values().values().stream()
                .max(Comparator.comparingLong(Absence::timeOf))
                .orElse("");
    }

    /** The edits that put the file's values back, to be made after merging a peer's writes. */
    public List<Edit> overrule(List<Write> writes, String lastSave) {
        long saved = timeOf(lastSave);
        if (saved > modified || lastSave.startsWith(replica.live().opened().digest())) {
            return List.of();
        }
        return writes.stream()
                .filter(write -> write.time() <= saved && Items.inDocument(write.item()))
                .filter(
                        write ->
                                !Objects.equals(
                                        write.value(), replica.stored(write.item(), write.field())))
                .map(
                        write ->
                                new Edit(
                                        write.item(),
                                        write.field(),
                                        replica.live()
                                                .fields(write.item())
                                                .values()
                                                .get(write.field())))
                .toList();
    }

    private static long timeOf(String save) {
        String time = save.substring(save.indexOf(' ') + 1);
        return time.matches("\\d{1,18}") ? Long.parseLong(time) : 0;
    }
}
