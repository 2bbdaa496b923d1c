package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.ElementIds;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.share.Party;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The selection, and the one way by which this player's edits reach the world. Frame thread only.
 */
public final class Editor {
    /** A document writes scales to two decimals. */
    private static final float SMALLEST = 0.01f;

    private static final float LARGEST = 1000;

    private final Replica replica;
    private final LiveWorld live;
    private final Party party;
    private final Stage stage;
    private final History history;
    private final Random random = new SecureRandom();
    private String selected = "";
    private long gestures;

    public Editor(Replica replica, Party party, Stage stage) {
        this.replica = replica;
        this.party = party;
        this.stage = stage;
        live = replica.live();
        history = new History(replica);
    }

    public LiveWorld live() {
        return live;
    }

    public Party party() {
        return party;
    }

    public Stage stage() {
        return stage;
    }

    Replica replica() {
        return replica;
    }

    public Optional<WorldObject> selection() {
        return live.object(selected);
    }

    /** An empty id selects nothing. */
    public void select(String id) {
        selected = id;
        party.setSelected(id);
    }

    public WorldObject selected() {
        return selection().orElseThrow(() -> new Refusal("Select an object first"));
    }

    public WorldObject unlocked() {
        if (selected().locked()) {
            throw new Refusal("It is locked: /unlock it first");
        }
        return selected();
    }

    /** Of the selection. */
    public Placement placement() {
        return selected().placement().or(() -> stage.placement(selected)).orElse(Placement.ORIGIN);
    }

    /** Names a run of edits that are undone as one. */
    public String newGesture() {
        return "gesture " + ++gestures;
    }

    /** Puts the selection somewhere. */
    public void place(Placement placement, String gesture) {
        Vector3fc scale = placement.scale();
        var bounded = new Vector3f(bounded(scale.x()), bounded(scale.y()), bounded(scale.z()));
        apply(
                List.of(
                        new Edit(
                                unlocked().id(),
                                Fields.TRANSFORM,
                                placement.scaled(bounded).css())),
                gesture);
    }

    /** Sets a field of the selection, or removes it. */
    public void set(String field, @Nullable String value) {
        apply(List.of(new Edit(unlocked().id(), field, value)), "");
    }

    public void setLocked(boolean locked) {
        apply(List.of(new Edit(selected().id(), Fields.DRAGGABLE, locked ? null : "")), "");
    }

    public void delete() {
        set(Fields.TAG, null);
        select("");
    }

    /** Adds objects as one step, and selects the first. */
    public void create(List<Fields> objects) {
        if (live.items().size() - 1 + objects.size() > WorldDocument.MAX_OBJECTS) {
            throw new Refusal("A world holds at most " + WorldDocument.MAX_OBJECTS + " objects");
        }
        var edits = new ArrayList<Edit>();
        objects.forEach(
                fields -> edits.addAll(replica.creating(ElementIds.random(random), fields)));
        // Only the tag is undone, so that what was typed in the object returns with it.
        commit(
                edits,
                edits.stream()
                        .filter(edit -> edit.field().equals(Fields.TAG))
                        .map(history::changeOf)
                        .toList(),
                "");
        select(edits.getFirst().item());
    }

    public void apply(List<Edit> edits, String gesture) {
        List<History.Change> changes =
                edits.stream()
                        .map(history::changeOf)
                        .filter(change -> !change.before().equals(change.after()))
                        .toList();
        commit(changes.stream().map(History.Change::after).toList(), changes, gesture);
    }

    /** For a field whose old value is not stored, as a voxel's is not. */
    void apply(Edit before, Edit after) {
        commit(List.of(after), List.of(new History.Change(before, after)), "");
    }

    public void undo() {
        history.undo(this::send);
    }

    public void redo() {
        history.redo(this::send);
    }

    public void requireRightToObjects() {
        if (!party.rules().mayChangeObjects(party.owner())) {
            throw new Refusal(
                    party.rules().mayChangeObjects(true)
                            ? "Only owners may change this world"
                            : "Nobody may change this world's objects");
        }
    }

    private void commit(List<Edit> edits, List<History.Change> changes, String gesture) {
        if (!edits.isEmpty()) {
            send(edits);
            history.add(changes, gesture);
        }
    }

    private void send(List<Edit> edits) {
        boolean owner = party.owner();
        for (Edit edit : edits) {
            if (!edit.item().equals(Fields.HEAD)) {
                requireRightToObjects();
            } else if (!owner) {
                throw new Refusal("Only owners may change the world's settings");
            }
            if (!party.rules().allow(edit, owner)) {
                throw new Refusal(
                        "Only owners may write " + Complaint.quote(String.valueOf(edit.value())));
            }
        }
        replica.edit(edits);
    }

    private static float bounded(float scale) {
        return Math.copySign(Math.clamp(Math.abs(scale), SMALLEST, LARGEST), scale);
    }
}
