package dev.plinth.api.engine;

import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.scene.WorldSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/** Finds scenes and runs them. Each method names its threads. */
@ProviderType
public interface Engine {
    /** Reads a target's scenes through the {@link WorldSource} that accepts it. May block. */
    List<SceneDefinition> resolve(String target) throws SceneLoadException;

    /**
     * Opens the one session that a process has at a time. The calling thread becomes the frame
     * thread.
     *
     * @throws SettingsException if a setting is unusable, or names no installed script engine
     */
    Session open(SessionOptions options) throws RenderException;

    /**
     * As {@link WorldSource#explore}, through the source that accepts the target. Any thread; may
     * block.
     */
    World explore(String target, Optional<Parcel> start) throws SceneLoadException;

    /**
     * As {@link WorldSource#scenesAt}, through the source that accepts the world's target. Any
     * thread; may block.
     */
    List<SceneDefinition> scenesAt(World world, Set<Parcel> parcels) throws SceneLoadException;
}
