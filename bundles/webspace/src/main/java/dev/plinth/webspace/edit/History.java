package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.replica.Replica;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * This player's own edits, to take back and make again. A field that someone has changed since is
 * left as they made it.
 */
final class History {
    private static final int MAX_STEPS = 200;

    /** What a field was, and what it was made. */
    record Change(Edit before, Edit after) {
        Change reversed() {
            return new Change(after, before);
        }
    }

    private record Step(String gesture, Map<List<String>, Change> changes) {}

    private final Replica replica;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    History(Replica replica) {
        this.replica = replica;
    }

    Change changeOf(Edit edit) {
        return new Change(
                new Edit(edit.item(), edit.field(), replica.stored(edit.item(), edit.field())),
                edit);
    }

    /** Changes that follow each other with the same gesture, unless it is empty, are one step. */
    void add(List<Change> changes, String gesture) {
        if (gesture.isEmpty()
                || done.isEmpty()
                || !undone.isEmpty()
                || !done.getLast().gesture.equals(gesture)) {
            done.addLast(new Step(gesture, new LinkedHashMap<>()));
        }
        for (Change change : changes) {
            done.getLast()
                    .changes
                    .merge(
                            List.of(change.after.item(), change.after.field()),
                            change,
                            (first, last) -> new Change(first.before, last.after));
        }
        undone.clear();
        if (done.size() > MAX_STEPS) {
            done.removeFirst();
        }
    }

    void undo(Consumer<List<Edit>> apply) {
        replay(done, undone, Change::reversed, apply, "undo");
    }

    void redo(Consumer<List<Edit>> apply) {
        replay(undone, done, change -> change, apply, "redo");
    }

    private void replay(
            Deque<Step> from,
            Deque<Step> to,
            UnaryOperator<Change> direction,
            Consumer<List<Edit>> apply,
            String verb) {
        if (from.isEmpty()) {
            throw new Refusal("There is nothing to " + verb);
        }
        var edits = new ArrayList<Edit>();
        for (Change recorded : from.getLast().changes.values()) {
            Change change = direction.apply(recorded);
            if (changeOf(change.after).before.equals(change.before)) {
                edits.add(change.after);
                if (change.after.field().equals(Fields.TAG) && change.after.value() != null) {
                    edits.addAll(replica.restoring(change.after.item()));
                }
            }
        }
        apply.accept(edits);
        to.addLast(from.removeLast());
    }
}
