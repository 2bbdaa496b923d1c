package dev.plinth.component.cameramodearea;

import decentraland.sdk.components.CameraModeArea.PBCameraModeArea;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/** Imposes a view while the player touches a box. Where boxes overlap, the smallest rules. */
@Component
public final class CameraModeAreaSystem implements ComponentSystem {
    private static final ComponentType<PBCameraModeArea> AREA =
            ComponentType.of(PBCameraModeArea.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(AREA);
    }

    @Override
    public void attach(SceneWorld world) {
        ComponentView<PBCameraModeArea> areas = world.view(AREA);
        world.on(
                Phase.QUERY,
                0,
                frame -> {
                    if (world.hasPlayer() && areas.size() > 0) {
                        IntStream.range(0, areas.size())
                                .filter(i -> touchesPlayer(world, areas.entity(i), areas.value(i)))
                                .mapToObj(areas::value)
                                .min(Comparator.comparingDouble(CameraModeAreaSystem::volume))
                                .ifPresent(
                                        area ->
                                                LocalPlayer.of(world.scene().space())
                                                        .influence(frame)
                                                        .setView(area.getMode()));
                    }
                });
    }

    private static double volume(PBCameraModeArea area) {
        Vector3d size = sizeOf(area);
        return size.x * size.y * size.z;
    }

    private static Vector3d sizeOf(PBCameraModeArea area) {
        var size = area.getArea();
        return new Vector3d(size.getX(), size.getY(), size.getZ()).absolute();
    }

    /** The entity's scale does not count. */
    private static boolean touchesPlayer(SceneWorld world, int entity, PBCameraModeArea area) {
        Vector3d feet =
                new Vector3d(world.scene().space().player().position())
                        .sub(world.scene().definition().manifest().base().corner())
                        .sub(world.transforms().matrix(entity).getTranslation(new Vector3f()));
        return Geometry.Capsule.AVATAR.touches(
                feet, sizeOf(area), world.transforms().rotation(entity));
    }
}
