package dev.plinth.component.ui;

import decentraland.common.BorderRectOuterClass.BorderRect;
import decentraland.sdk.components.UiCanvasInformation.PBUiCanvasInformation;
import dev.plinth.api.asset.Size;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Tells each scene the size of the canvas, in points, from before its script starts. */
@Component
public final class CanvasInformationSystem implements ComponentSystem {
    private static final ComponentType<PBUiCanvasInformation> INFORMATION =
            ComponentType.of(PBUiCanvasInformation.getDefaultInstance());

    /** The share on the left that scenes expect the explorer's own interface to take. */
    private static final float RESERVED = 0.25f;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(INFORMATION);
    }

    @Override
    public void attach(SceneWorld world) {
        var report = new Report(world);
        report.update();
        world.on(Phase.REPLY, 0, _ -> report.update());
    }

    private static final class Report {
        private final SceneWorld world;
        private @Nullable Size size;
        private float scale;

        Report(SceneWorld world) {
            this.world = world;
        }

        void update() {
            Viewport viewport = world.scene().space().viewport();
            if (viewport.size().equals(size) && viewport.scale() == scale) {
                return;
            }
            size = viewport.size();
            scale = viewport.scale();
            int width = Math.round(size.width() / scale);
            world.put(
                    INFORMATION,
                    Entities.ROOT,
                    PBUiCanvasInformation.newBuilder()
                            .setDevicePixelRatio(scale)
                            .setWidth(width)
                            .setHeight(Math.round(size.height() / scale))
                            .setInteractableArea(BorderRect.newBuilder().setLeft(RESERVED * width))
                            .setScreenInsetArea(BorderRect.getDefaultInstance())
                            .build());
        }
    }
}
