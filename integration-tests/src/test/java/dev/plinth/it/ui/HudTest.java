package dev.plinth.it.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Message;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.sdk.components.ExplorerItemPurchaseResult.PBExplorerItemPurchaseResult;
import decentraland.sdk.components.ExplorerUiEventsResult.PBExplorerUiEventsResult;
import decentraland.sdk.components.PointerEvents.PBPointerEvents.Entry;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.hud.ExplorerPanels;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceRegistration;

/** The HUD, with MapPin, TouchScreenControls and the results of the explorer's panels. */
class HudTest extends InGlass {
    private List<String> shown() {
        return glass.texts(Sheet.Plane.HUD);
    }

    @Test
    void aHintNamesTheButtonAndACrosshairComesWithTheLock() {
        glass.run(
                """
                Transform.create(state.wall = engine.addEntity(), { position: Vector3.create(8, 2, 10), scale: Vector3.create(14, 8, 0.2) })
                MeshCollider.setBox(state.wall)
                const entry = (eventType, button, hoverText, more) => ({ eventType, eventInfo: { button, hoverText, ...more } })
                PointerEvents.create(state.wall, { pointerEvents: [
                  entry(PointerEventType.PET_DOWN, InputAction.IA_PRIMARY, 'Open'),
                  entry(PointerEventType.PET_UP, InputAction.IA_PRIMARY, 'Let go'),
                  entry(PointerEventType.PET_DOWN, InputAction.IA_SECONDARY, 'Secret', { showFeedback: false }),
                  entry(PointerEventType.PET_DOWN, InputAction.IA_ACTION_3, 'Near', { maxDistance: 1 })] })
                """);
        glass.point(640, 300);
        assertThat(shown())
                .containsSequence("E", "Open")
                .doesNotContain("Let go", "Secret", "Near");
        glass.hold(Button.E);
        assertThat(shown()).contains("Let go").doesNotContain("Open");
        glass.hold();
        glass.run("engine.removeEntity(state.wall)");

        assertThat(coversTheMiddle()).isFalse();
        glass.press(Button.MOUSE_RIGHT);
        assertThat(coversTheMiddle()).isTrue();
        glass.press(Button.M);
        assertThat(glass.locked()).isFalse();
    }

    private boolean coversTheMiddle() {
        return glass.sheets.stream()
                .flatMap(sheet -> sheet.quads().stream())
                .anyMatch(quad -> quad.area().contains(640, 360));
    }

    @Test
    void aSceneThatIsSlowToStartGetsAProgressCard(@TempDir Path folder) throws IOException {
        TestScene slow =
                glass.engine.load(
                        PlainScene.write(
                                folder,
                                1,
                                "exports.onStart = () => new Promise((done) => setTimeout(done, 1000)); exports.onUpdate = () => {}"));
        glass.stand(24, 8);
        glass.engine.step(20);
        assertThat(shown()).anyMatch(text -> text.startsWith("Loading ")).contains("0 of 1");
        glass.engine.step(15);
        assertThat(shown()).noneMatch(text -> text.startsWith("Loading"));
        glass.engine.unload(slow);
    }

    @Test
    void chatKeepsKeysFromThePlayerAndShowsWhatIsSaidAsText() {
        var said = new ArrayList<String>();
        ServiceRegistration<Chat> room =
                glass.engine.provide(
                        Chat.class,
                        text -> CompletableFuture.completedStage(said.add(text)),
                        Map.of(Constants.SERVICE_RANKING, 1));
        glass.type("\nhi");
        glass.hold(Button.M, Button.W);
        glass.type(" all\n");
        glass.engine.step(3);
        room.unregister();
        assertThat(said).containsExactly("hi all");
        assertThat(glass.engine.space().player().position().z()).isEqualTo(8);
        assertThat(shown()).doesNotContain("\u00d7");

        Profile speaker = Profile.unknown("0x" + "ab12".repeat(10));
        glass.engine
                .service(Services.class)
                .all(ChatListener.class)
                .forEach(ear -> ear.heard(speaker, "<b>\u202eone\ntwo"));
        glass.type("\nalone\n");
        glass.engine.step(2);
        assertThat(shown()).contains("Guest#ab12", "<b>?one two", "Not sent: no room is joined");
        glass.engine.step(21 * 30);
        assertThat(shown()).doesNotContain("Guest#ab12");
    }

    @Test
    void aPromptIgnoresAHastyClickAndThenDecides() {
        String teleport =
                "actions.teleportTo({ worldCoordinates: { x: 3, y: 4 } }).then(() => console.log('done'), (e) => console.log('refused'))";
        glass.run(teleport);
        assertThat(shown())
                .contains("3,4")
                .anyMatch(text -> text.endsWith("wants to teleport you."));
        glass.click("Allow");
        assertThat(shown()).contains("Allow");
        glass.press(Button.ESCAPE);
        assertThat(glass.heard()).hasSize(1);
        assertThat(Parcel.under(glass.engine.space().player().position()))
                .isEqualTo(new Parcel(0, 0));

        glass.run(teleport);
        glass.engine.step(15);
        glass.click("Allow");
        assertThat(glass.heard()).containsExactly("done");
        assertThat(Parcel.under(glass.engine.space().player().position()))
                .isEqualTo(new Parcel(3, 4));
    }

    @Test
    void thePickerPlaysAnEmote() {
        var played = new ArrayList<String>();
        ServiceRegistration<EmoteWheel> wheel =
                glass.engine.provide(
                        EmoteWheel.class,
                        new EmoteWheel() {
                            @Override
                            public List<Entry> entries(Space space) {
                                return List.of(
                                        new Entry("Wave", "wave"), new Entry("Clap", "clap"));
                            }

                            @Override
                            public void play(Space space, String id) {
                                played.add(id);
                            }

                            @Override
                            public void stop(Space space) {}
                        },
                        Map.of(Constants.SERVICE_RANKING, 1));
        glass.press(Button.B);
        glass.click("Clap");
        wheel.unregister();
        assertThat(played).containsExactly("clap");
        assertThat(shown()).doesNotContain("Wave");
    }

    @Test
    void aSettingActsAtOnceAndIsSavedBesideTheOthers() throws IOException {
        Path file = Files.createDirectories(glass.engine.home()).resolve("settings.json");
        Files.writeString(
                file, "\ufeff{\r\n\"Renderer\": {\"Quality\": \"low\", \"texture-mib\": 512.50}}");
        glass.click("Settings");
        glass.click("Ultra");
        glass.click("25%");
        assertThat(glass.engine.service(Settings.class).text("renderer.quality")).contains("ultra");
        assertThat(Files.readString(file))
                .isEqualToIgnoringWhitespace(
                        "{\"Renderer\": {\"Quality\": \"ultra\", \"texture-mib\": 512.5}, \"audio.volume\": \"0.25\"}");

        Files.writeString(file, "{ broken");
        glass.click("Low");
        assertThat(shown())
                .anyMatch(
                        text -> text.startsWith("Not saved: ") && text.contains("not valid JSON"));
        assertThat(file).hasContent("{ broken");
        Files.delete(file);
    }

    @Test
    void theConsoleShowsLogsAndErrorsAndKeepsThemThroughASwap() {
        glass.run("console.log('plain words'); console.error('bad news')");
        glass.swap("dev.plinth.hud");
        glass.press(Button.GRAVE);
        assertThat(shown()).contains("[ui-puppet] plain words", "[ui-puppet] bad news");
        glass.click("Errors only");
        assertThat(shown())
                .contains("[ui-puppet] bad news")
                .doesNotContain("[ui-puppet] plain words");
        glass.click("Copy");
        assertThat(glass.clipboard).isEqualTo("[ui-puppet] bad news");
        glass.click("Clear");
        assertThat(shown()).doesNotContain("[ui-puppet] bad news");
    }

    @Test
    void theMapNamesAPinAndTeleportsToIt() {
        glass.run(
                "MapPin.create(state.pin = engine.addEntity(), { position: { x: 2, y: 1 }, iconSize: 1, title: 'Fair', description: 'Rides' })");
        glass.press(Button.M);
        // The player's parcel is in the middle of the map, and a parcel is 28 points wide.
        glass.click(640 + 2 * 28, 358 - 28);
        assertThat(shown()).contains("2,1 \u00b7 Fair: Rides");
        glass.click("Teleport");
        glass.engine.step(2);
        assertThat(Parcel.under(glass.engine.space().player().position()))
                .isEqualTo(new Parcel(2, 1));
        assertThat(shown()).contains("Empty land", "2,1").doesNotContain("Teleport");
        glass.run("engine.removeEntity(state.pin)");
    }

    @Test
    void aSceneOpensAPanelOnlyInAnswerToTheUserAndHearsItOpenAndClose() {
        glass.engine.step(5);
        assertThat(open(ExplorerUi.EU_MAP, 1))
                .isEqualTo(OpenExplorerUiResult.REJECTED_NO_USER_GESTURE);
        glass.press(Button.E);
        assertThat(open(ExplorerUi.EU_BACKPACK, 2))
                .isEqualTo(OpenExplorerUiResult.REJECTED_FEATURE_DISABLED);
        assertThat(open(ExplorerUi.EU_MAP, 3)).isEqualTo(OpenExplorerUiResult.OPENED);
        assertThat(open(ExplorerUi.EU_SETTINGS, 4))
                .isEqualTo(OpenExplorerUiResult.WAS_ALREADY_OPEN);
        glass.engine.step(1);
        glass.click("\u00d7");
        assertThat(appended(PBExplorerUiEventsResult.getDefaultInstance()))
                .filteredOn(event -> event.getRequestId() > 0 && event.getRequestId() < 5)
                .extracting(
                        event ->
                                event.getUi()
                                        + " "
                                        + event.getRequestId()
                                        + " "
                                        + event.getEventCase())
                .containsExactly("EU_MAP 3 OPENED", "EU_MAP 3 CLOSED");
    }

    @Test
    void aClickOnTheScenesOwnButtonCountsAsAGesture() {
        glass.show(
                "h(Button, { value: 'Options', uiTransform: { margin: 300, width: 100 }, onMouseDown: () => actions.openExplorerUi({ ui: 0 }).then((it) => console.log(it.openResult)) })");
        glass.click("Options");
        assertThat(glass.heard()).containsExactly("1");
        assertThat(shown()).contains("Volume");
    }

    @Test
    void aPurchaseFailsAndThePlayerIsTold() {
        glass.press(Button.E);
        assertThat(open(ExplorerUi.EU_ITEM_PURCHASE, 7)).isEqualTo(OpenExplorerUiResult.OPENED);
        glass.engine.step(2);
        assertThat(shown())
                .contains("urn:item")
                .anyMatch(text -> text.startsWith("Plinth cannot make purchases"));
        assertThat(appended(PBExplorerItemPurchaseResult.getDefaultInstance()))
                .extracting(
                        result ->
                                result.getUrn()
                                        + " "
                                        + result.getRequestId()
                                        + " "
                                        + result.getStatusCase())
                .containsExactly("urn:item 7 FAILED");
    }

    @Test
    void anNftDialogNamesTheToken() {
        glass.run(
                "actions.openNftDialog({ urn: 'urn:decentraland:ethereum:erc721:0xabc:42' }).then((it) => console.log(it.success))");
        assertThat(glass.heard()).containsExactly("true");
        assertThat(shown()).contains("Token 42 on ethereum", "0xabc");
    }

    @Test
    void touchControlsAreOffUntilAskedForAndFollowTheScene() {
        assertThat(shown()).doesNotContain("Jump");
        glass.engine.service(Settings.class).override("hud.touch", "true");
        glass.engine.step(1);
        Rect main = glass.placeOf("Jump");
        glass.point(96, 608);
        glass.hold(Button.MOUSE_LEFT);
        glass.point(96, 500);
        glass.engine.step(8);
        glass.hold();
        assertThat(glass.engine.space().player().position().z()).isGreaterThan(8.3);

        glass.run(
                "TouchScreenControls.create(engine.RootEntity, { mainAction: InputAction.IA_PRIMARY, hideJoystick: true, touchInputs: [{ inputAction: InputAction.IA_SECONDARY, hide: true }] })");
        assertThat(shown()).contains("Jump").doesNotContain("F");
        assertThat(main.contains(glass.placeOf("E").x(), main.y())).isTrue();
        glass.point(main.x() + 5, main.y());
        glass.hold(Button.MOUSE_LEFT);
        glass.engine.step(2);
        glass.run(
                "console.log(inputSystem.isPressed(InputAction.IA_PRIMARY)); TouchScreenControls.deleteFrom(engine.RootEntity)");
        glass.engine.service(Settings.class).override("hud.touch", "false");
        assertThat(glass.heard()).containsExactly("true");
    }

    /** The SDK's release has neither the request's newer fields nor the purchase's component. */
    private OpenExplorerUiResult open(ExplorerUi panel, int requestId) {
        OpenExplorerUiRequest.Builder request =
                OpenExplorerUiRequest.newBuilder().setUi(panel).setRequestId(requestId);
        request.getItemPurchaseBuilder().setUrn("urn:item");
        return glass.engine
                .service(ExplorerPanels.class)
                .open(glass.scene.scene(), request.build());
    }

    private <T extends Message> List<T> appended(T kind) {
        var values = new ArrayList<T>();
        ServiceRegistration<ComponentSystem> reader =
                glass.engine.provideSystem(
                        world ->
                                world.observe(
                                        ComponentType.of(kind),
                                        ComponentObserver.of(
                                                (_, value) -> values.add(value), _ -> {})));
        glass.engine.step(2);
        reader.unregister();
        return values;
    }
}
