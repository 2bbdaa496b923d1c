package dev.plinth.component.primarypointerinfo;

import decentraland.common.Vectors;
import decentraland.sdk.components.PrimaryPointerInfo.PBPrimaryPointerInfo;
import decentraland.sdk.components.PrimaryPointerInfo.PointerType;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/**
 * Tells the scene that has the player where the pointer is, and how far it moved since the last
 * tick.
 */
@Component
public final class PrimaryPointerInfoSystem implements ComponentSystem {
    private static final ComponentType<PBPrimaryPointerInfo> POINTER_INFO =
            ComponentType.of(PBPrimaryPointerInfo.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(POINTER_INFO);
    }

    @Override
    public void attach(SceneWorld world) {
        if (world.scene().state() == SceneState.NOT_STARTED) {
            world.put(
                    POINTER_INFO,
                    Entities.ROOT,
                    describe(new Vector2f(), new Vector2f(), new Vector3d(0, 0, 1)));
        }
        var pointer = new ScenePointer(world);
        world.on(Phase.QUERY, 0, pointer::follow);
        world.on(Phase.REPLY, 0, _ -> pointer.report());
    }

    private static PBPrimaryPointerInfo describe(
            Vector2fc cursor, Vector2fc motion, Vector3dc aim) {
        return PBPrimaryPointerInfo.newBuilder()
                .setPointerType(PointerType.POT_MOUSE)
                .setScreenCoordinates(
                        Vectors.Vector2.newBuilder().setX(cursor.x()).setY(cursor.y()))
                .setScreenDelta(Vectors.Vector2.newBuilder().setX(motion.x()).setY(motion.y()))
                .setWorldRayDirection(
                        Vectors.Vector3.newBuilder()
                                .setX((float) aim.x())
                                .setY((float) aim.y())
                                .setZ((float) aim.z()))
                .build();
    }

    /** The pointer as one scene last saw it. */
    private static final class ScenePointer {
        private final SceneWorld world;
        private final LocalPlayer player;
        private final Vector2f motion = new Vector2f();
        private @Nullable Controls seen;
        private @Nullable PBPrimaryPointerInfo reported;

        ScenePointer(SceneWorld world) {
            this.world = world;
            player = LocalPlayer.of(world.scene().space());
        }

        void follow(Frame frame) {
            if (world.hasPlayer()) {
                player.controls(frame)
                        .ifPresent(
                                controls -> {
                                    seen = controls;
                                    motion.add(controls.motion());
                                });
            }
        }

        /** Also once the player has left, so that the last motion does not stand for ever. */
        void report() {
            if (seen != null) {
                PBPrimaryPointerInfo info = describe(seen.cursor(), motion, seen.aim());
                motion.zero();
                if (!info.equals(reported)) {
                    reported = info;
                    world.put(POINTER_INFO, Entities.ROOT, info);
                }
            }
        }
    }
}
