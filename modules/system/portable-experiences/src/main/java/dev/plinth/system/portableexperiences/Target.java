package dev.plinth.system.portableexperiences;

import decentraland.kernel.apis.PortableExperiences.SpawnRequest;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.text.Letters;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a scene asks to spawn.
 *
 * @param text a world's name, or an entity's URN
 */
record Target(String text, boolean world) {
    private static final Pattern WORLD = Pattern.compile("[a-z0-9][a-z0-9._-]{0,250}\\.eth");
    private static final Pattern URN = Pattern.compile("urn:decentraland:\\p{Graph}{1,2048}");

    static Target of(SpawnRequest request) {
        String ens = Letters.lower(request.getEns().strip());
        String pid = request.getPid().strip();
        if (WORLD.matcher(ens).matches()) {
            return new Target(ens, true);
        }
        if (ens.isEmpty() && URN.matcher(pid).matches()) {
            return new Target(pid, false);
        }
        throw new Rejection(
                "give ens, such as name.dcl.eth, or pid, a URN that starts with urn:decentraland:");
    }

    /** Reads the scene through the first source that takes it. Blocks. */
    SceneDefinition open(List<WorldSource> sources, Scene asking) {
        try {
            for (WorldSource source : sources) {
                Optional<SceneDefinition> found = source.openFor(asking, text);
                if (found.isPresent()) {
                    // Any world can be spawned, and must then keep to its permissions.
                    return found.get().asPortable();
                }
            }
        } catch (SceneLoadException e) {
            // The message may name files of this machine, which are not the script's to know.
            asking.warn(String.valueOf(e.getMessage()));
            throw new Rejection(text + " could not be loaded; the engine's log says why");
        }
        throw new Rejection("no installed WorldSource can open " + text);
    }
}
