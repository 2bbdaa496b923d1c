package dev.plinth.hud;

import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.asset.Nft;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.player.PointerResults;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The HUD of one window, from the lowest part to the highest. */
final class Desk implements Pane {
    /** In a window with less room, the map, the buttons and the chat would cover the scene. */
    private static final Rect LEAST_ROOM = new Rect(0, 0, 720, 400);

    private final Space space;
    private final Services services;
    private final Settings settings;
    private final Guests guests;
    private final Questions questions;
    private final Dialogs dialogs;
    private final Atlas atlas;
    private final Corner corner;
    private final ChatBox chat;
    private final TouchPad touchPad;
    private final Readouts readouts;
    private Mouse mouse = Mouse.AWAY;
    private Set<Input.Button> held = Set.of();
    private List<Sheet> sheets = List.of();
    private List<Rect> solids = List.of();
    private List<Rect> raised = List.of();

    Desk(Space space, Services services, Settings settings, Guests guests, Questions questions) {
        this.space = space;
        this.services = services;
        this.settings = settings;
        this.guests = guests;
        this.questions = questions;
        dialogs = new Dialogs(space);
        atlas = new Atlas(space, services, guests);
        corner = new Corner(space, atlas);
        chat = new ChatBox(space, services);
        touchPad = new TouchPad(space, services, settings, guests);
        readouts = new Readouts(space);
    }

    Space space() {
        return space;
    }

    Dialogs dialogs() {
        return dialogs;
    }

    ChatBox chat() {
        return chat;
    }

    void update(Frame frame) {
        Viewport viewport = space.viewport();
        Input own = viewport.panes().inputOf(this);
        mouse = mouse.next(own, viewport.scale());
        Optional<Typesetter> typesetter = services.find(Typesetter.class);
        if (typesetter.isEmpty()) {
            return;
        }
        obeyKeys(frame.input());
        readouts.update(frame);
        var gui =
                new Gui(
                        viewport,
                        typesetter.get(),
                        raised.stream().anyMatch(mouse::over) ? Mouse.AWAY : mouse);
        if (!LocalPlayer.of(space).interfaceHidden()) {
            touchPad.draw(gui, frame);
            if (isRoomy(gui)) {
                corner.draw(gui, dialogs).ifPresent(this::toggle);
            }
            chat.draw(gui, frame, this, own.typing());
        }
        int low = gui.solids.size();
        gui.use(questions.isEmpty() ? mouse : Mouse.AWAY);
        dialogs.draw(gui);
        gui.use(mouse);
        questions.draw(gui, frame);
        raised = List.copyOf(gui.solids.subList(low, gui.solids.size()));
        if (!raised.isEmpty()) {
            LocalPlayer.of(space).influence(frame).setPointerLock(false);
        }
        sheets = gui.sheets;
        solids = gui.solids;
        viewport.panes().show(this, Sheet.Plane.HUD, 0);
    }

    private static boolean isRoomy(Gui gui) {
        return gui.screen.width() >= LEAST_ROOM.width()
                && gui.screen.height() >= LEAST_ROOM.height();
    }

    private void obeyKeys(Input input) {
        Set<Input.Button> before = held;
        held = input.held();
        Predicate<Input.Button> pressed =
                button -> held.contains(button) && !before.contains(button);
        Stream.of(Tool.values()).filter(tool -> pressed.test(tool.key)).forEach(this::toggle);
        if (pressed.test(Input.Button.U)) {
            LocalPlayer player = LocalPlayer.of(space);
            player.setInterfaceHidden(!player.interfaceHidden());
        }
        if (pressed.test(Input.Button.ESCAPE) && !questions.refuseFirst()) {
            dialogs.close();
        }
    }

    private void toggle(Tool tool) {
        boolean wasOpen = dialogs.shows(tool);
        dialogs.close();
        if (!wasOpen) {
            dialogs.open(dialogOf(tool), tool, tool.panel, Guests.underfoot(space).orElse(null), 0);
        }
    }

    private Dialog dialogOf(Tool tool) {
        return switch (tool) {
            case MAP -> new MapDialog(space, services, atlas);
            case EMOTES -> new EmoteDialog(space, services);
            case SETTINGS -> new SettingsDialog(settings);
            case CONSOLE -> new ConsoleDialog(space);
        };
    }

    OpenExplorerUiResult open(Scene scene, OpenExplorerUiRequest request) {
        Tool tool =
                Stream.of(Tool.values())
                        .filter(it -> it.panel == request.getUi())
                        .findFirst()
                        .orElse(null);
        if (tool == null && request.getUi() != ExplorerUi.EU_ITEM_PURCHASE) {
            return OpenExplorerUiResult.REJECTED_FEATURE_DISABLED;
        }
        if (!PointerResults.followsGesture(scene)) {
            return OpenExplorerUiResult.REJECTED_NO_USER_GESTURE;
        }
        if (dialogs.isOpen()) {
            return OpenExplorerUiResult.WAS_ALREADY_OPEN;
        }
        Dialog dialog =
                tool == null
                        ? new PurchaseDialog(request.getItemPurchase().getUrn())
                        : dialogOf(tool);
        dialogs.open(dialog, tool, request.getUi(), scene, request.getRequestId());
        return OpenExplorerUiResult.OPENED;
    }

    boolean showNft(Scene scene, Nft nft) {
        Optional<Guest> guest = guests.of(scene).filter(_ -> !dialogs.isOpen());
        guest.ifPresent(
                it ->
                        dialogs.open(
                                new NftDialog(
                                        nft, nft.picture(it.world.assets(), settings), services),
                                null,
                                null,
                                scene,
                                0));
        return guest.isPresent();
    }

    /** The readouts wait until now, since scenes give their hints after this bundle has run. */
    @Override
    public List<Sheet> sheets() {
        var all = new ArrayList<Sheet>();
        services.find(Typesetter.class)
                .filter(_ -> !LocalPlayer.of(space).interfaceHidden())
                .ifPresent(
                        typesetter -> {
                            var gui = new Gui(space.viewport(), typesetter, Mouse.AWAY);
                            readouts.draw(gui, !touchPad.hidesCrosshair(), isRoomy(gui));
                            all.addAll(gui.sheets);
                        });
        all.addAll(sheets);
        return all;
    }

    @Override
    public boolean covers(Input.Cursor cursor) {
        float scale = space.viewport().scale();
        return solids.stream()
                .anyMatch(area -> area.contains(cursor.x() / scale, cursor.y() / scale));
    }
}
