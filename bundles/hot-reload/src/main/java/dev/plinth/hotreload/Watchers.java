package dev.plinth.hotreload;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A watcher for each place that one space has scenes under development from. */
final class Watchers {
    private static final String DISK = "file:";

    private final Engine engine;
    private final Services services;
    private final SourceCheck source;
    private final Map<Scene, WatchedScene> scenes = new LinkedHashMap<>();

    /** By a preview server's URL, or {@link #DISK}. */
    private final Map<String, Watcher> watchers = new HashMap<>();

    private boolean closed;

    Watchers(Engine engine, Services services, SourceCheck source) {
        this.source = source;
        this.engine = engine;
        this.services = services;
    }

    synchronized void follow(Space space) {
        boolean news = scenes.values().removeIf(WatchedScene::gone);
        for (WatchedScene watched : scenes.values()) {
            news |= watched.takeNews();
        }
        if (news) {
            space.viewport().markEdited();
        }
        for (Scene scene : space.scenes()) {
            SceneDefinition definition = scene.definition();
            // Other ids are hashes of their content, which then cannot change.
            if (!closed
                    && definition.realm().preview()
                    && definition.id().startsWith("b64-")
                    && !scenes.containsKey(scene)) {
                var watched = new WatchedScene(scene);
                if (!watched.gone()) {
                    scenes.put(scene, watched);
                    watch(watched, definition.realm(), space);
                }
            }
        }
    }

    private void watch(WatchedScene scene, Realm realm, Space space) {
        String place = realm.baseUrl().startsWith(DISK) ? DISK : realm.baseUrl();
        Watcher watcher = watchers.get(place);
        if (watcher == null || !watcher.add(scene)) {
            watcher =
                    place.equals(DISK)
                            ? new FolderWatcher(engine, services, space)
                            : new PreviewWatcher(services, source, realm);
            watchers.put(place, watcher);
            watcher.add(scene);
            watcher.start();
        }
    }

    synchronized List<String> problems() {
        var problems = new ArrayList<String>();
        scenes.values().forEach(scene -> scene.problem().ifPresent(problems::add));
        return problems;
    }

    synchronized void close() {
        closed = true;
        watchers.values().forEach(Watcher::stop);
    }
}
