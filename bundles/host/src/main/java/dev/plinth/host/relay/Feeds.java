package dev.plinth.host.relay;

import dev.plinth.host.scenes.Listing;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;

/** The feeds of hosted scenes, and for their logs' sake of those that left last. Thread-safe. */
public final class Feeds {
    private static final int MAX_DEPARTED = 100;

    private final Map<String, Feed> hosted = new HashMap<>();
    private final SequencedMap<String, Feed> departed = new LinkedHashMap<>();

    public synchronized Feed open(Listing scene) {
        Feed feed =
                hosted.computeIfAbsent(
                        scene.id(),
                        id ->
                                Objects.requireNonNullElseGet(
                                        departed.remove(id), () -> new Feed(scene)));
        feed.describe(scene);
        return feed;
    }

    public synchronized void retire(String id) {
        Feed feed = hosted.remove(id);
        if (feed != null) {
            feed.dismissReaders();
            departed.put(id, feed);
        }
        if (departed.size() > MAX_DEPARTED) {
            departed.pollFirstEntry().getValue().dismissReaders();
        }
    }

    synchronized Optional<Feed> find(String id) {
        return Optional.ofNullable(hosted.getOrDefault(id, departed.get(id)));
    }
}
