package dev.plinth.webspace.replica;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.ElementIds;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldDocument;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One player's copy of a world: a document, and over it the latest write to each field. It keeps a
 * {@link LiveWorld} equal to their sum. Frame thread only.
 */
public final class Replica {
    /** The most characters that a session's writes may take. */
    private static final long MAX_SIZE = 64 << 20;

    private static final int REMEMBERED_SAVES = 16;

    private final LiveWorld live;
    private final LongSupplier clock;
    private final String session = ElementIds.random(new SecureRandom());
    private final Map<String, Map<String, Write>> registers = new LinkedHashMap<>();
    private Consumer<List<Write>> outlet = _ -> {};
    private Map<String, Fields> base;
    private long time;
    private long digest;
    private long size;
    private long revision;
    private int saves;

    /** The clock gives milliseconds since 1970. */
    public Replica(LiveWorld live, LongSupplier clock) {
        this.live = live;
        this.clock = clock;
        base = live.opened().items();
    }

    public LiveWorld live() {
        return live;
    }

    /** The author of this copy's own writes. */
    public String session() {
        return session;
    }

    /** Hears this copy's own writes. */
    public void sendTo(Consumer<List<Write>> listener) {
        outlet = listener;
    }

    /** Equal for two copies that have the same writes. */
    public long digest() {
        return digest;
    }

    /** Grows with each change to the world. */
    public long revision() {
        return revision;
    }

    /** Takes a time that is later than every write's so far. */
    public long time() {
        time = Math.max(time + 1, clock.getAsLong());
        return time;
    }

    /** Names an act of typing, for {@link SharedText#typing}. */
    public String typingName() {
        return "%012x%s".formatted(time(), session);
    }

    public Map<String, Fields> base() {
        return base;
    }

    public List<Write> writes() {
        return registers.values().stream().flatMap(item -> item.values().stream()).toList();
    }

    /** An item's fields as they are stored: a deleted object's too, and a text's before typing. */
    public Fields stored(String item) {
        var values = new LinkedHashMap<>(base.getOrDefault(item, Fields.NONE).values());
        written(item).forEach((field, write) -> values.compute(field, (_, _) -> write.value()));
        return new Fields(values);
    }

    /** One of the {@link #stored} fields. */
    public @Nullable String stored(String item, String field) {
        Write write = written(item).get(field);
        return write != null
                ? write.value()
                : base.getOrDefault(item, Fields.NONE).values().get(field);
    }

    /** Makes edits in this player's name. */
    public void edit(List<Edit> edits) {
        long now = time();
        publish(
                edits.stream()
                        .map(
                                edit ->
                                        new Write(
                                                edit.item(),
                                                edit.field(),
                                                edit.value(),
                                                now,
                                                session))
                        .toList());
    }

    /** Takes writes in, whoever made them. */
    public void merge(List<Write> writes) {
        var changed = new LinkedHashSet<String>();
        var outdated = new HashMap<String, SharedText>();
        var voxels = new HashMap<String, Map<VoxelCell, Optional<Rgba>>>();
        for (Write write : writes) {
            String item = write.item();
            outdatedBy(write).ifPresent(text -> outdated.putIfAbsent(item, text));
            if (!keep(write)) {
                continue;
            }
            if (item.startsWith(Items.VOXELS)) {
                Optional<Rgba> color = Optional.ofNullable(write.value()).flatMap(Rgba::parse);
                Items.cell(write.field())
                        .ifPresent(
                                cell ->
                                        voxels.computeIfAbsent(
                                                        item.substring(Items.VOXELS.length()),
                                                        _ -> new HashMap<>())
                                                .put(cell, color));
            } else {
                changed.add(item.startsWith(Items.TEXT) ? Items.ownerOfLetters(item) : item);
            }
        }
        changed.forEach(this::show);
        voxels.forEach(live::putVoxels);
        revision += voxels.size();
        outdated.forEach((id, typed) -> edit(text(id).retyping(typed, typingName())));
    }

    /** Whether a write is to the document, and would win here. */
    public boolean isNews(Write write) {
        return Items.inDocument(write.item())
                && write.beats(written(write.item()).get(write.field()));
    }

    /** Makes this copy's next edits win over a write that it does not take. */
    public void witness(Write write) {
        time = Math.max(time, write.time());
    }

    /** Whether there is room for another player's write. */
    public boolean hasRoomFor(Write write) {
        boolean adds = write.field().equals(Fields.TAG) && !live.items().containsKey(write.item());
        return size + write.size() <= MAX_SIZE
                && !(adds && live.items().size() > WorldDocument.MAX_OBJECTS);
    }

    /** Puts another document under the writes. */
    public void rebase(Map<String, Fields> items) {
        var ids = new LinkedHashSet<>(base.keySet());
        ids.addAll(items.keySet());
        base = items;
        ids.forEach(this::show);
    }

    /** Makes the edits that lead from one edition of the document to another. */
    public void follow(Map<String, Fields> before, Map<String, Fields> after) {
        var edits = new ArrayList<Edit>();
        after.forEach(
                (id, fields) -> {
                    Fields old = before.get(id);
                    if (old == null || (!old.equals(fields) && !live.items().containsKey(id))) {
                        edits.addAll(creating(id, fields));
                    } else {
                        old.editsTo(id, fields).stream()
                                .filter(
                                        edit ->
                                                !Objects.equals(
                                                        edit.value(),
                                                        live.fields(id).values().get(edit.field())))
                                .forEach(edits::add);
                    }
                });
        before.keySet().stream()
                .filter(id -> !after.containsKey(id))
                .forEach(id -> edits.add(new Edit(id, Fields.TAG, null)));
        edit(edits);
    }

    /**
     * Follows the ids that a save has changed. An element without one gets it from its place in the
     * body, so it gets another when an element before it goes.
     */
    public void renumber(Map<String, Fields> saved, Map<String, Fields> read) {
        var before = new LinkedHashMap<>(saved);
        var after = new LinkedHashMap<>(read);
        before.keySet().removeAll(read.keySet());
        after.keySet().removeAll(saved.keySet());
        follow(before, after);
    }

    /** The edits that make an object, in full, since others may never have had it. */
    public List<Edit> creating(String id, Fields fields) {
        var edits = new ArrayList<>(Fields.NONE.editsTo(id, fields));
        stored(id).editsTo(id, fields).stream()
                .filter(edit -> edit.value() == null)
                .forEach(edits::add);
        return edits;
    }

    /** What must go with the return of a deleted object, since later documents lack it. */
    public List<Edit> restoring(String id) {
        return Fields.NONE.editsTo(id, base.getOrDefault(id, Fields.NONE)).stream()
                .filter(edit -> !written(id).containsKey(edit.field()))
                .toList();
    }

    /** An object's text, letter by letter. */
    public SharedText text(String id) {
        String html = Objects.requireNonNullElse(stored(id, Fields.HTML), "");
        Write start = written(id).get(Fields.HTML);
        if (start == null) {
            return new SharedText(Items.lettersOf(Write.start(id, html, 0)), html, Map.of());
        }
        String item = Items.lettersOf(start);
        return new SharedText(item, html, written(item));
    }

    /** Shares the text that letters count from. Two who start on it at once count alike. */
    public void beginTyping(String id) {
        if (!written(id).containsKey(Fields.HTML)) {
            publish(
                    List.of(
                            Write.start(
                                    id,
                                    live.fields(id).get(Fields.HTML).orElse(""),
                                    clock.getAsLong())));
        }
    }

    /** Tells other writers of the same file that an edition holds no news. */
    public void markSaved(String edition, long upTo) {
        edit(
                List.of(
                        new Edit(
                                Items.SAVES,
                                session + " " + saves++ % REMEMBERED_SAVES,
                                edition + " " + upTo)));
    }

    /** When a writer last saved an edition, or 0 if none has said so. */
    public long savedAt(String edition) {
        return stored(Items.SAVES).values().values().stream()
                .filter(save -> save.matches(Pattern.quote(edition) + " \\d{1,18}"))
                .mapToLong(save -> Long.parseLong(save.substring(edition.length() + 1)))
                .max()
                .orElse(0);
    }

    /** The text that a write would cut off from its start, if this player typed in it last. */
    private Optional<SharedText> outdatedBy(Write write) {
        Write old = written(write.item()).get(write.field());
        if (old == null
                || !write.isStart()
                || !write.beats(old)
                || write.author().equals(old.author())) {
            return Optional.empty();
        }
        return written(Items.lettersOf(old)).values().stream()
                .max(Comparator.comparingLong(Write::time))
                .filter(last -> last.author().equals(session))
                .map(_ -> text(write.item()));
    }

    private Map<String, Write> written(String item) {
        return registers.getOrDefault(item, Map.of());
    }

    private void publish(List<Write> writes) {
        merge(writes);
        outlet.accept(writes);
    }

    private boolean keep(Write write) {
        Map<String, Write> item =
                registers.computeIfAbsent(write.item(), _ -> new LinkedHashMap<>());
        Write old = item.get(write.field());
        if (!write.beats(old)) {
            return false;
        }
        item.put(write.field(), write);
        digest += write.hash() - (old == null ? 0 : old.hash());
        size += write.size() - (old == null ? 0 : old.size());
        time = Math.max(time, write.time());
        return true;
    }

    private void show(String id) {
        if (!Items.inDocument(id)) {
            return;
        }
        Fields fields = stored(id);
        Write html = written(id).get(Fields.HTML);
        if (html != null && registers.containsKey(Items.lettersOf(html))) {
            fields = fields.with(Fields.HTML, text(id).html());
        }
        Fields before = live.fields(id);
        live.put(id, fields);
        revision += live.fields(id).equals(before) ? 0 : 1;
    }
}
