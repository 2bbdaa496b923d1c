package dev.plinth.hotreload;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads and unloads scenes as their workspace's list is saved. Only a watcher's thread calls it.
 */
final class Workspaces {
    private static final Logger LOG = LoggerFactory.getLogger(Workspaces.class);
    private static final String LIST = "dcl-workspace.json";

    private final Engine engine;
    private final Space space;
    private final Map<String, Listed> known = new HashMap<>();

    private record Listed(long modified, List<String> ids) {}

    Workspaces(Engine engine, Space space) {
        this.engine = engine;
        this.space = space;
    }

    void poll() {
        for (World world : Whereabouts.of(space).worlds()) {
            if (world.realm().baseUrl().startsWith("file:")) {
                String target = world.target();
                long modified =
                        (target.endsWith(LIST) ? new File(target) : new File(target, LIST))
                                .lastModified();
                Listed before =
                        known.computeIfAbsent(
                                target, _ -> new Listed(modified, idsOf(world.resident())));
                if (modified != before.modified() && modified != 0) {
                    known.put(target, new Listed(modified, follow(target, before.ids())));
                }
            }
        }
    }

    /** Returns the ids of the workspace's scenes. */
    private List<String> follow(String target, List<String> before) {
        try {
            List<SceneDefinition> listed = engine.resolve(target);
            List<String> ids = idsOf(listed);
            change(listed, before.stream().filter(id -> !ids.contains(id)).toList());
            return ids;
        } catch (SceneLoadException e) {
            // A scene that is absent from these may only be broken, so none is unloaded.
            e.problems().forEach(problem -> LOG.warn("Not reloaded: {}", problem));
            change(e.readable(), List.of());
            return Stream.concat(before.stream(), idsOf(e.readable()).stream()).distinct().toList();
        }
    }

    private void change(List<SceneDefinition> wanted, List<String> dropped) {
        var _ =
                space.post(
                        () -> {
                            List<String> loaded =
                                    idsOf(space.scenes().stream().map(Scene::definition).toList());
                            wanted.stream()
                                    .filter(scene -> !loaded.contains(scene.id()))
                                    .forEach(space::load);
                            return space.scenes().stream()
                                    .filter(scene -> dropped.contains(scene.definition().id()))
                                    .map(space::unload)
                                    .toList();
                        });
    }

    private static List<String> idsOf(List<SceneDefinition> scenes) {
        return scenes.stream().map(SceneDefinition::id).toList();
    }
}
