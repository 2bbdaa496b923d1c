package dev.plinth.component.pointerlock;

import decentraland.sdk.components.PointerLock.PBPointerLock;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/**
 * Tells a scene whether the pointer is locked, and lets the one that has the player change that.
 */
@Component
public final class PointerLockSystem implements ComponentSystem {
    private static final ComponentType<PBPointerLock> POINTER_LOCK =
            ComponentType.of(PBPointerLock.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(POINTER_LOCK);
    }

    @Override
    public void attach(SceneWorld world) {
        var lock = new SceneLock(world);
        world.observe(POINTER_LOCK, lock);
        world.on(Phase.REPLY, 0, lock::reconcile);
    }

    /** The component of one scene, which both sides write. */
    private static final class SceneLock implements ComponentObserver<PBPointerLock> {
        private final SceneWorld world;
        private final LocalPlayer player;
        private @Nullable Boolean stored;
        private boolean asked;

        SceneLock(SceneWorld world) {
            this.world = world;
            player = LocalPlayer.of(world.scene().space());
            if (world.scene().state() == SceneState.NOT_STARTED) {
                report(false);
            }
        }

        @Override
        public void changed(int entity, PBPointerLock lock) {
            if (entity == Entities.CAMERA) {
                // This system's own writes come back here too, and equal what it has stored.
                asked |= stored != null ? stored != lock.getIsPointerLocked() : !world.replaying();
                stored = lock.getIsPointerLocked();
            }
        }

        @Override
        public void removed(int entity) {
            if (entity == Entities.CAMERA) {
                stored = null;
                asked = false;
            }
        }

        void reconcile(Frame frame) {
            boolean locked = player.controls(frame).map(Controls::pointerLocked).orElse(false);
            if (asked && stored != null && world.hasPlayer()) {
                player.influence(frame).setPointerLock(stored);
            } else if (stored == null || stored != locked) {
                report(locked);
            }
            asked = false;
        }

        private void report(boolean locked) {
            stored = locked;
            world.put(
                    POINTER_LOCK,
                    Entities.CAMERA,
                    PBPointerLock.newBuilder().setIsPointerLocked(locked).build());
        }
    }
}
