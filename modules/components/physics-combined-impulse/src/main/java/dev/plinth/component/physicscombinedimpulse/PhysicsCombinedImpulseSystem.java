package dev.plinth.component.physicscombinedimpulse;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.PhysicsCombinedImpulse.PBPhysicsCombinedImpulse;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/** Kicks the player once for each event id. A kick that finds it outside the scene is lost. */
@Component
public final class PhysicsCombinedImpulseSystem implements ComponentSystem {
    private static final ComponentType<PBPhysicsCombinedImpulse> IMPULSE =
            ComponentType.of(PBPhysicsCombinedImpulse.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(IMPULSE);
    }

    @Override
    public void attach(SceneWorld world) {
        var kicks = new Kicks(world);
        world.observe(IMPULSE, kicks);
        world.on(Phase.PHYSICS, 0, kicks::deliver);
        world.onDetach(kicks::handOver);
    }

    /** The impulses of one scene. */
    private static final class Kicks implements ComponentObserver<PBPhysicsCombinedImpulse> {
        private static final long NO_EVENT = Long.MIN_VALUE;

        private final SceneWorld world;
        private final boolean arrivedLate;
        private final Vector3d due = new Vector3d();
        private long lastEvent;

        Kicks(SceneWorld world) {
            this.world = world;
            // With a predecessor's last id, a replayed impulse may turn out to be news after all.
            boolean inherits = world.inherited().size() == Long.BYTES;
            lastEvent = inherits ? world.inherited().asReadOnlyByteBuffer().getLong() : NO_EVENT;
            arrivedLate = !inherits && world.scene().state() != SceneState.NOT_STARTED;
        }

        @Override
        public void changed(int entity, PBPhysicsCombinedImpulse impulse) {
            if (entity == Entities.PLAYER && impulse.getEventId() != lastEvent) {
                lastEvent = impulse.getEventId();
                if (!(arrivedLate && world.replaying())) {
                    var vector = impulse.getVector();
                    due.add(vector.getX(), vector.getY(), vector.getZ());
                }
            }
        }

        @Override
        public void removed(int entity) {
            if (entity == Entities.PLAYER) {
                lastEvent = NO_EVENT;
            }
        }

        void deliver(Frame frame) {
            if (world.hasPlayer() && !due.equals(0, 0, 0)) {
                LocalPlayer.of(world.scene().space()).influence(frame).addImpulse(due);
            }
            due.zero();
        }

        ByteString handOver() {
            return ByteString.copyFrom(ByteBuffer.allocate(Long.BYTES).putLong(lastEvent).flip());
        }
    }
}
