package dev.plinth.server;

import dev.plinth.api.engine.Session;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** A served scene, in a space of its own. Frame thread, unless a method says otherwise. */
final class Tenant {
    private static final StateKey<AtomicReference<Tenant>> OF_SPACE =
            new StateKey<>("dev.plinth.server.tenant", AtomicReference::new);

    /** Slower frames would be too few for the state lines, and would cap a tick's time. */
    private static final double LEAST_FRAME_RATE = 10;

    private final String label;
    private final Storage storage;
    private final Scene scene;

    /** Opens a space, and starts to load the scene in it. */
    Tenant(
            String label,
            SceneDefinition definition,
            Storage storage,
            Session session,
            double ticksPerSecond) {
        this.label = label;
        this.storage = storage;
        Space space = session.openSpace();
        space.kept(OF_SPACE).set(this);
        // Scenes read the transforms of entities 1 and 2 without asking whether anyone is there.
        space.player().position().set(definition.manifest().base().middle());
        space.camera().position().set(space.player().position());
        scene = space.load(definition);
        if (session.space().inWindow() || frameRate(ticksPerSecond) != ticksPerSecond) {
            space.pace(scene, ticksPerSecond);
        }
    }

    /** A whole number of frames for each tick. */
    static double frameRate(double ticksPerSecond) {
        return ticksPerSecond * Math.ceil(LEAST_FRAME_RATE / ticksPerSecond);
    }

    /** Empty for a scene that is not served. Any thread. */
    static Optional<Tenant> of(Scene scene) {
        return Optional.ofNullable(scene.space().kept(OF_SPACE).get());
    }

    /** What output lines call it. Any thread. */
    String label() {
        return label;
    }

    /** Any thread. */
    Storage storage() {
        return storage;
    }

    Scene scene() {
        return scene;
    }

    boolean broken() {
        return scene.state().failed();
    }
}
