package dev.plinth.hud;

import com.google.protobuf.Message;
import decentraland.common.TextureOuterClass.TextureUnion;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.sdk.components.ExplorerItemPurchaseResult.PBExplorerItemPurchaseResult;
import decentraland.sdk.components.ExplorerUiEventsResult.PBExplorerUiEventsResult;
import decentraland.sdk.components.MapPin.PBMapPin;
import decentraland.sdk.components.TouchScreenControls.PBTouchScreenControls;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.engine.Services;
import dev.plinth.api.render.Texture;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.MaterialReader;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** One scene, as the HUD knows it: what it has asked to be shown, and what it is to be told. */
final class Guest {
    static final ComponentType<PBMapPin> MAP_PIN = ComponentType.of(PBMapPin.getDefaultInstance());
    static final ComponentType<PBTouchScreenControls> TOUCH_CONTROLS =
            ComponentType.of(PBTouchScreenControls.getDefaultInstance());
    static final ComponentType<PBExplorerUiEventsResult> PANEL_EVENT =
            ComponentType.of(PBExplorerUiEventsResult.getDefaultInstance());
    static final ComponentType<PBExplorerItemPurchaseResult> PURCHASE =
            ComponentType.of(PBExplorerItemPurchaseResult.getDefaultInstance());

    /** The scene keeps it, so that news outlasts a swap of this bundle. */
    private static final StateKey<Deque<Message>> NEWS =
            new StateKey<>("dev.plinth.hud.news", ArrayDeque::new);

    /** As many as the store keeps. A scene that has stopped takes none. */
    private static final int MAX_NEWS = 100;

    final SceneWorld world;
    final ComponentView<PBMapPin> pins;
    PBTouchScreenControls touchControls = PBTouchScreenControls.getDefaultInstance();

    Guest(SceneWorld world) {
        this.world = world;
        pins = world.view(MAP_PIN);
        world.observe(
                TOUCH_CONTROLS,
                ComponentObserver.of(
                        this::setTouchControls,
                        entity ->
                                setTouchControls(
                                        entity, PBTouchScreenControls.getDefaultInstance())));
        Deque<Message> news = world.scene().kept(NEWS);
        world.on(Phase.REPLY, 0, _ -> deliver(news));
    }

    private void setTouchControls(int entity, PBTouchScreenControls value) {
        if (entity == Entities.ROOT) {
            touchControls = value;
        }
    }

    Optional<Texture> texture(TextureUnion union, Services services) {
        return services.find(MaterialReader.class)
                .flatMap(reader -> reader.texture(union, world.assets()));
    }

    static void tellPanel(Scene scene, ExplorerUi panel, int requestId, boolean opened) {
        PBExplorerUiEventsResult.Builder event =
                PBExplorerUiEventsResult.newBuilder().setUi(panel).setRequestId(requestId);
        if (opened) {
            event.setOpened(PBExplorerUiEventsResult.UiOpened.getDefaultInstance());
        } else {
            event.setClosed(PBExplorerUiEventsResult.UiClosed.getDefaultInstance());
        }
        tell(scene, event.build());
    }

    static void tellPurchaseFailed(Scene scene, OpenExplorerUiRequest request) {
        tell(
                scene,
                PBExplorerItemPurchaseResult.newBuilder()
                        .setUrn(request.getItemPurchase().getUrn())
                        .setRequestId(request.getRequestId())
                        .setFailed(PBExplorerItemPurchaseResult.Failed.getDefaultInstance())
                        .build());
    }

    private static void tell(Scene scene, Message message) {
        Deque<Message> news = scene.kept(NEWS);
        if (news.size() == MAX_NEWS) {
            news.removeFirst();
        }
        news.add(message);
    }

    private void deliver(Deque<Message> news) {
        while (!news.isEmpty()) {
            Message next = news.removeFirst();
            if (next instanceof PBExplorerUiEventsResult event) {
                world.append(
                        PANEL_EVENT,
                        Entities.ROOT,
                        event.toBuilder().setTimestamp(world.tickNumber()).build());
            } else if (next instanceof PBExplorerItemPurchaseResult result) {
                world.append(
                        PURCHASE,
                        Entities.ROOT,
                        result.toBuilder().setTimestamp(world.tickNumber()).build());
            }
        }
    }
}
