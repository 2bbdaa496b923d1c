package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The scenes that the command line names.
 *
 * @param unreadable for each target that could not be read in full, the messages that say why
 */
record Targets(List<SceneDefinition> scenes, Map<String, List<String>> unreadable) {
    /** Reads every target, and reports each one that it cannot. */
    static Targets resolve(Toolbox tools, List<String> targets) {
        var byId = new LinkedHashMap<String, SceneDefinition>();
        var unreadable = new LinkedHashMap<String, List<String>>();
        for (String target : targets) {
            List<SceneDefinition> found;
            try {
                found = tools.engine().resolve(target);
            } catch (SceneLoadException e) {
                unreadable.put(target, e.problems());
                e.problems().forEach(problem -> tools.terminal().error(Printable.line(problem)));
                found = e.readable();
            }
            for (SceneDefinition scene : found) {
                if (byId.putIfAbsent(scene.id(), scene) != null) {
                    tools.terminal().warn(scene.name() + " is named twice, and runs once");
                }
            }
        }
        return new Targets(distinctlyNamed(byId.values()), unreadable);
    }

    /** A name is all that tells two scenes' log lines apart. */
    private static List<SceneDefinition> distinctlyNamed(Collection<SceneDefinition> scenes) {
        var uses = new HashMap<String, Integer>();
        var named = new ArrayList<SceneDefinition>();
        for (SceneDefinition scene : scenes) {
            int use = uses.merge(scene.name(), 1, Integer::sum);
            String name = use == 1 ? scene.name() : scene.name() + "#" + use;
            named.add(
                    new SceneDefinition(
                            scene.id(), name, scene.manifest(), scene.content(), scene.realm()));
        }
        return named;
    }

    /** One warning for each scene that stands on a parcel of an earlier one. */
    List<String> overlaps() {
        var owners = new HashMap<Parcel, String>();
        var warnings = new LinkedHashMap<String, String>();
        for (SceneDefinition scene : scenes) {
            for (Parcel parcel :
                    scene.manifest().portable() ? List.<Parcel>of() : scene.manifest().parcels()) {
                String owner = owners.putIfAbsent(parcel, scene.name());
                if (owner != null) {
                    warnings.computeIfAbsent(
                            scene.name(),
                            name ->
                                    "%s and %s overlap on parcel %s"
                                            .formatted(owner, name, parcel));
                }
            }
        }
        return List.copyOf(warnings.values());
    }

    /** The exit status: unreadable input outranks a failure. */
    int status(boolean failed) {
        if (!unreadable.isEmpty()) {
            return Command.USAGE;
        }
        return failed ? Command.FAILURE : Command.SUCCESS;
    }
}
