package dev.plinth.component.ui;

import dev.plinth.api.crdt.Entities;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts the children of one element in order. */
final class Siblings {
    private Siblings() {}

    /**
     * Each follows the one that it is right of. Those that are right of no sibling start a run of
     * their own, and so does the first of a ring. Ties go to the older.
     */
    static List<Element> order(Collection<Element> siblings) {
        Set<Integer> entities = new HashSet<>();
        Map<Integer, List<Element>> followers = new HashMap<>();
        for (Element element : siblings) {
            entities.add(element.entity);
            followers
                    .computeIfAbsent(element.style().getRightOf(), _ -> new ArrayList<>(1))
                    .add(element);
        }
        var starts = new ArrayList<>(followers.getOrDefault(Entities.ROOT, List.of()));
        siblings.stream()
                .filter(it -> !entities.contains(it.style().getRightOf()))
                .forEach(starts::add);
        starts.addAll(siblings);

        var ordered = new LinkedHashSet<Element>();
        var waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            Element next = waiting.removeFirst();
            if (ordered.add(next)) {
                followers
                        .getOrDefault(next.entity, List.of())
                        .reversed()
                        .forEach(waiting::addFirst);
            }
        }
        return List.copyOf(ordered);
    }
}
