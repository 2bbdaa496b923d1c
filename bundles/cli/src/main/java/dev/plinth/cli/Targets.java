package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.text.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The scenes that the command line names.
 *
 * @param unreadable for each target that could not be read in full, the messages that say why
 */
record Targets(List<World> worlds, Map<String, List<String>> unreadable) {
    /** Reads every target, and reports each one that it cannot. */
    static Targets resolve(Toolbox tools, SceneOptions options) {
        var worlds = new ArrayList<World>();
        var unreadable = new LinkedHashMap<String, List<String>>();
        var roll = new Roll(tools.terminal());
        for (String target : options.targets(tools.settings())) {
            List<String> problems;
            try {
                World world = tools.engine().explore(target, Optional.ofNullable(options.position));
                worlds.add(roll.enrol(world));
                problems = world.problems();
            } catch (SceneLoadException e) {
                problems = e.problems();
            }
            if (!problems.isEmpty()) {
                unreadable.put(target, problems);
                problems.forEach(problem -> tools.terminal().error(Printable.line(problem)));
            }
        }
        return new Targets(worlds, unreadable);
    }

    /** Every scene that is known before the player has moved. */
    List<SceneDefinition> scenes() {
        return worlds.stream().flatMap(world -> world.scenes().stream()).toList();
    }

    /** The first world, but for a position in another one's scene. */
    World arrivalAt(@Nullable Parcel position) {
        return worlds.stream()
                .filter(world -> position != null && world.arrival().isPresent())
                .findFirst()
                .orElse(worlds.getFirst());
    }

    /** One warning for each scene that stands on a parcel of an earlier one. */
    List<String> overlaps() {
        var owners = new HashMap<Parcel, String>();
        var warnings = new LinkedHashMap<String, String>();
        for (SceneDefinition scene : scenes()) {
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

    /**
     * Gives each scene one place and a name of its own, which is all that tells log lines apart.
     */
    private static final class Roll {
        private final Terminal terminal;
        private final Set<String> ids = new HashSet<>();
        private final Map<String, Integer> uses = new HashMap<>();

        Roll(Terminal terminal) {
            this.terminal = terminal;
        }

        World enrol(World world) {
            return new World(
                    world.target(),
                    world.realm(),
                    enrol(world.resident()),
                    enrol(world.streamed()),
                    world.directory(),
                    world.start(),
                    world.problems());
        }

        private List<SceneDefinition> enrol(List<SceneDefinition> scenes) {
            var named = new ArrayList<SceneDefinition>();
            for (SceneDefinition scene : scenes) {
                if (!ids.add(scene.id())) {
                    terminal.warn(Printable.line(scene.name()) + " is named twice, and runs once");
                    continue;
                }
                int use = uses.merge(scene.name(), 1, Integer::sum);
                String name = use == 1 ? scene.name() : scene.name() + "#" + use;
                named.add(
                        new SceneDefinition(
                                scene.id(),
                                name,
                                scene.manifest(),
                                scene.content(),
                                scene.realm()));
            }
            return named;
        }
    }
}
