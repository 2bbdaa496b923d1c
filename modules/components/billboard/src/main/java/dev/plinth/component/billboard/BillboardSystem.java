package dev.plinth.component.billboard;

import decentraland.sdk.components.Billboard.BillboardMode;
import decentraland.sdk.components.Billboard.PBBillboard;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transforms;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/** Turns billboards so that their -Z side, the one that text is read from, faces their target. */
@Component
public final class BillboardSystem implements ComponentSystem {
    private static final ComponentType<PBBillboard> BILLBOARD =
            ComponentType.of(PBBillboard.getDefaultInstance());

    /** Any nearer, a small move of the target would spin the billboard. */
    private static final float NEAREST = 0.25f;

    private final Vector3f position = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(BILLBOARD);
    }

    @Override
    public void attach(SceneWorld world) {
        Transforms transforms = world.transforms();
        ComponentView<PBBillboard> billboards = world.view(BILLBOARD);
        world.observe(
                BILLBOARD, ComponentObserver.of((_, _) -> {}, transforms::clearRotationOverride));
        world.on(
                Phase.TRANSFORM,
                0,
                _ -> {
                    for (int i = 0; i < billboards.size(); i++) {
                        turn(transforms, billboards.entity(i), billboards.value(i));
                    }
                });
    }

    private void turn(Transforms transforms, int entity, PBBillboard billboard) {
        // The number, since X | Y has no name in the enum; and unset means all, not none.
        int axes =
                billboard.hasBillboardMode()
                        ? billboard.getBillboardModeValue()
                        : BillboardMode.BM_ALL_VALUE;
        int target = billboard.hasTargetEntity() ? billboard.getTargetEntity() : Entities.CAMERA;
        if (axes == BillboardMode.BM_NONE_VALUE
                || target == entity
                || (target != Entities.ROOT && !transforms.placed(target))) {
            transforms.clearRotationOverride(entity);
            return;
        }
        transforms.matrix(entity).getTranslation(position);
        position.sub(transforms.matrix(target).getTranslation(forward), forward);
        if (forward.lengthSquared() < NEAREST * NEAREST) {
            return;
        }
        if ((axes & BillboardMode.BM_Y_VALUE) == 0) {
            forward.x = 0;
        }
        if ((axes & BillboardMode.BM_X_VALUE) == 0) {
            forward.y = 0;
        }

        float roll =
                (axes & BillboardMode.BM_Z_VALUE) == 0
                        ? 0
                        : transforms.rotation(target).getEulerAnglesYXZ(position).z;
        transforms.overrideRotation(
                entity, Pose.face(forward.x, forward.y, forward.z, rotation).rotateZ(roll));
    }
}
