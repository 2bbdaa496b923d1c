package dev.plinth.component.virtualcamera;

import decentraland.sdk.components.MainCamera.PBMainCamera;
import decentraland.sdk.components.VirtualCamera.PBVirtualCamera;
import decentraland.sdk.components.common.CameraTransitionOuterClass.CameraTransition;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.FollowRanks;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/** Shows the view of the virtual camera that MainCamera names, while the player is in the scene. */
@Component
public final class VirtualCameraSystem implements ComponentSystem {
    private static final ComponentType<PBMainCamera> MAIN_CAMERA =
            ComponentType.of(PBMainCamera.getDefaultInstance());
    private static final ComponentType<PBVirtualCamera> VIRTUAL_CAMERA =
            ComponentType.of(PBVirtualCamera.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(MAIN_CAMERA, VIRTUAL_CAMERA);
    }

    @Override
    public void attach(SceneWorld world) {
        if (world.scene().state() == SceneState.NOT_STARTED) {
            // Scenes call getMutable on it without creating it.
            world.put(MAIN_CAMERA, Entities.CAMERA, PBMainCamera.getDefaultInstance());
        }
        Map<Integer, PBMainCamera> mains = new HashMap<>();
        Map<Integer, PBVirtualCamera> cameras = new HashMap<>();
        world.observe(MAIN_CAMERA, ComponentObserver.of(mains::put, mains::remove));
        world.observe(VIRTUAL_CAMERA, ComponentObserver.of(cameras::put, cameras::remove));
        world.on(
                Phase.TRANSFORM,
                FollowRanks.GIVE_SHOT,
                frame -> {
                    int entity =
                            mains.getOrDefault(Entities.CAMERA, PBMainCamera.getDefaultInstance())
                                    .getVirtualCameraEntity();
                    PBVirtualCamera camera = cameras.get(entity);
                    if (camera != null && entity != Entities.ROOT && world.hasPlayer()) {
                        LocalPlayer.of(world.scene().space())
                                .influence(frame)
                                .setShot(shot(world, entity, camera));
                    }
                });
    }

    private static Influence.Shot shot(SceneWorld world, int entity, PBVirtualCamera camera) {
        var pose = new Pose();
        pose.position().set(positionOf(world, entity));
        pose.rotation().set(world.transforms().rotation(entity));
        int target = camera.getLookAtEntity();
        if (camera.hasLookAtEntity()
                && target != Entities.CAMERA
                && world.transforms().placed(target)) {
            pose.lookAt(positionOf(world, target));
        }
        CameraTransition transition = camera.getDefaultTransition();
        return new Influence.Shot(
                world.scene(),
                entity,
                pose,
                camera.hasFov()
                        ? (float) Math.toRadians(camera.getFov())
                        : Viewport.DEFAULT_FIELD_OF_VIEW,
                transition.getTime(),
                transition.getSpeed());
    }

    private static Vector3d positionOf(SceneWorld world, int entity) {
        return world.scene()
                .definition()
                .manifest()
                .base()
                .corner()
                .add(world.transforms().matrix(entity).getTranslation(new Vector3f()));
    }
}
