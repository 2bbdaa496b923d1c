package dev.plinth.host.relay;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.plinth.host.scenes.Listing;
import java.util.Map;
import java.util.function.Predicate;

/** What the relay reads of the servers. Thread-safe. */
public interface Overview {
    /** One object for each hosted scene that passes. */
    ArrayNode scenes(Predicate<Listing> wanted);

    ArrayNode processes();

    /** Counts and sums over all scenes, by the name of their metric. */
    Map<String, Double> figures();
}
