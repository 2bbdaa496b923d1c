package dev.plinth.component.cameramode;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.CameraMode.PBCameraMode;
import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;

/** Tells a scene which view is in effect. */
@Component
public final class CameraModeSystem implements ComponentSystem {
    private static final ComponentType<PBCameraMode> CAMERA_MODE =
            ComponentType.of(PBCameraMode.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(CAMERA_MODE);
    }

    @Override
    public void attach(SceneWorld world) {
        LocalPlayer player = LocalPlayer.of(world.scene().space());
        var reported = new AtomicReference<>(CameraType.UNRECOGNIZED);
        Consumer<CameraType> report =
                mode -> {
                    if (reported.getAndSet(mode) != mode) {
                        world.put(
                                CAMERA_MODE,
                                Entities.CAMERA,
                                PBCameraMode.newBuilder().setMode(mode).build());
                    }
                };
        // After a swap the store is right already, and a write would reach the script as a change.
        ByteString inherited = world.inherited();
        if (inherited.isEmpty()) {
            report.accept(player.view());
        } else {
            reported.set(CameraType.valueOf(inherited.toStringUtf8()));
        }
        world.onDetach(() -> ByteString.copyFromUtf8(String.valueOf(reported.get())));
        world.on(
                Phase.REPLY,
                0,
                frame ->
                        report.accept(
                                player.controls(frame)
                                        .map(Controls::camera)
                                        .orElse(player.view())));
    }
}
