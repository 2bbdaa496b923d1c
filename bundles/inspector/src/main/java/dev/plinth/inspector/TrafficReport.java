package dev.plinth.inspector;

import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.text.Letters;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest CRDT messages that match a query, decoded. Frame thread only. */
final class TrafficReport {
    private static final int MOST = 200;

    /** A message. Its value is null for a deletion, and when it was too long to keep. */
    record Row(
            String scene,
            long tick,
            String from,
            String kind,
            long entity,
            @Nullable String component,
            long timestamp,
            int bytes,
            @Nullable Object value) {}

    private TrafficReport() {}

    static Journal.Page<Row> of(Journal.Page<Recording.Sent> page, Query query, StoreReport store) {
        Optional<String> scene = query.text("scene");
        Optional<Long> entity = query.whole("entity");
        Optional<String> component = query.text("component").map(TrafficReport::lower);
        List<Recording.Sent> matches =
                page.entries().stream()
                        .filter(sent -> scene.map(sent.scene()::equals).orElse(true))
                        .filter(
                                sent ->
                                        entity.map(
                                                        id ->
                                                                id
                                                                        == Integer.toUnsignedLong(
                                                                                sent.message()
                                                                                        .entity()))
                                                .orElse(true))
                        .filter(
                                sent ->
                                        component
                                                .map(
                                                        part ->
                                                                lower(
                                                                                store.nameOf(
                                                                                        sent.message()
                                                                                                .component()))
                                                                        .contains(part))
                                                .orElse(true))
                        .toList();
        int skipped = Math.max(0, matches.size() - MOST);
        return new Journal.Page<>(
                page.last(),
                page.dropped() + skipped,
                matches.stream().skip(skipped).map(sent -> rowOf(sent, store)).toList());
    }

    private static Row rowOf(Recording.Sent sent, StoreReport store) {
        CrdtMessage message = sent.message();
        boolean hasValue =
                message.kind() == CrdtMessage.Kind.PUT || message.kind() == CrdtMessage.Kind.APPEND;
        return new Row(
                sent.scene(),
                sent.tick(),
                lower(sent.sender().name()),
                lower(message.kind().name()),
                Integer.toUnsignedLong(message.entity()),
                message.kind() == CrdtMessage.Kind.DELETE_ENTITY
                        ? null
                        : store.nameOf(message.component()),
                Integer.toUnsignedLong(message.timestamp()),
                sent.bytes(),
                hasValue && sent.whole() ? store.valueOf(message) : null);
    }

    private static String lower(String text) {
        return Letters.lower(text);
    }
}
