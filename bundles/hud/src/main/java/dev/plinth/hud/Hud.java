package dev.plinth.hud;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.asset.Nft;
import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.hud.ExplorerPanels;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.text.Typesetter;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The bundle's services. They are one component because they share what is on the screen. */
@Component
public final class Hud
        implements SpaceSystem,
                ComponentSystem,
                ExplorerPanels,
                Prompter,
                ChatListener,
                SceneLog,
                LaunchOptions {
    private final Services services;
    private final Settings settings;
    private final Guests guests = new Guests();
    private final Questions questions = new Questions();
    private volatile @Nullable Desk desk;

    @Activate
    public Hud(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Deactivate
    void deactivate() {
        questions.withdrawAll();
    }

    @Override
    public void update(Space space, Frame frame) {
        Desk shown = desk;
        if (!space.inWindow()) {
            desk = null;
            return;
        }
        if (shown == null || !shown.space().equals(space)) {
            shown = new Desk(space, services, settings, guests, questions);
            desk = shown;
        }
        shown.update(frame);
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(Guest.MAP_PIN, Guest.TOUCH_CONTROLS, Guest.PANEL_EVENT, Guest.PURCHASE);
    }

    @Override
    public void attach(SceneWorld world) {
        var guest = new Guest(world);
        guests.add(guest);
        world.onDetach(
                () -> {
                    Optional.ofNullable(desk)
                            .ifPresent(shown -> shown.dialogs().closeFor(world.scene()));
                    guests.remove(guest);
                    return ByteString.EMPTY;
                });
    }

    @Override
    public OpenExplorerUiResult open(Scene scene, OpenExplorerUiRequest request) {
        Desk shown = desk;
        OpenExplorerUiResult result =
                shown == null
                        ? OpenExplorerUiResult.REJECTED_FEATURE_DISABLED
                        : shown.open(scene, request);
        if (request.getUi() == ExplorerUi.EU_ITEM_PURCHASE
                && (shown == null || result == OpenExplorerUiResult.OPENED)) {
            Guest.tellPurchaseFailed(scene, request);
        }
        return result;
    }

    @Override
    public boolean showNft(Scene scene, String urn) {
        Desk shown = desk;
        return shown != null && Nft.parse(urn).filter(nft -> shown.showNft(scene, nft)).isPresent();
    }

    @Override
    public boolean attended() {
        return desk != null && services.find(Typesetter.class).isPresent();
    }

    @Override
    public CompletableFuture<Answer> prompt(Scene scene, Action action, String detail) {
        return questions.ask(scene, action, detail);
    }

    @Override
    public void heard(Profile speaker, String text) {
        Optional.ofNullable(desk).ifPresent(shown -> shown.chat().heard(speaker, text));
    }

    @Override
    public void write(Scene scene, Kind kind, String text) {
        Journal.of(scene.space()).add(scene, kind, text);
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--touch",
                        "",
                        TouchPad.SETTING,
                        "Shows a joystick and buttons, as a phone has"));
    }

    @Override
    public void check(String command) {
        var _ = settings.flag(TouchPad.SETTING, false);
    }
}
