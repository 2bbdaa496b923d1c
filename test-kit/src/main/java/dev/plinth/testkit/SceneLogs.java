package dev.plinth.testkit;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** What each scene has said. It holds scenes weakly, so that tests of leaks see none of its own. */
final class SceneLogs implements SceneLog {
    private final Map<Scene, List<Line>> lines = new WeakHashMap<>();

    @Override
    public synchronized void write(Scene scene, Kind kind, String text) {
        lines.computeIfAbsent(scene, _ -> new ArrayList<>()).add(new Line(kind, text));
    }

    synchronized List<String> of(Scene scene, Set<Kind> kinds) {
        return lines.getOrDefault(scene, List.of()).stream()
                .filter(line -> kinds.contains(line.kind()))
                .map(Line::text)
                .toList();
    }

    private record Line(Kind kind, String text) {}
}
