package dev.plinth.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans are only text, so these tests connect to nothing. */
class PlannerTest implements Settings {
    private static final String OWN_ROOM = "ws-room:ws://127.0.0.1:8000/mini-comms/room-1";
    private static final Realm PREVIEW =
            new Realm("LocalPreview", "http://127.0.0.1:8000", 0, OWN_ROOM, true);

    private final Map<String, String> values = new HashMap<>();
    private final List<String> said = new ArrayList<>();
    private boolean offline;

    @Test
    void aPreviewUsesOneEntityIdForPulseAndTheGatekeeper() {
        assertThat(plan(PREVIEW))
                .containsExactly(
                        "SHARED gatekeeper:https://comms-gatekeeper-local.decentraland.org/get-scene-adapter LocalPreview b64-id or "
                                + OWN_ROOM,
                        "PULSE pulse:pulse-server.decentraland.org:7777 lsd:b64-id");
        assertThat(said).isEmpty();
    }

    @Test
    void aPreviewThatIsNotTheSdksKeepsToItsOwnRoom() {
        assertThat(plan(new Realm("my-scene", "http://127.0.0.1:8000", 0, OWN_ROOM, true)))
                .startsWith("SHARED " + OWN_ROOM + " my-scene");
    }

    @Test
    void offlineAPreviewUsesItsOwnRoomAndSaysSo() {
        offline = true;
        assertThat(plan(PREVIEW)).containsExactly("SHARED " + OWN_ROOM + " LocalPreview");
        assertThat(said)
                .containsExactly(
                        "The scene room is the realm's "
                                + OWN_ROOM
                                + ", not the gatekeeper's, because of --offline",
                        "Carrying on without Pulse, because of --offline");
    }

    @Test
    void aFolderJoinsOnlyWhatAnOptionNames() {
        var folder = new Realm("LocalPreview", "file:///scene", 0, OWN_ROOM, true);
        assertThat(plan(folder)).isEmpty();
        override(CommsOptions.ADAPTER, " WS-Room:ws://127.0.0.1:7777/a ");
        assertThat(plan(folder))
                .containsExactly("SHARED ws-room:ws://127.0.0.1:7777/a LocalPreview b64-id");
        override(CommsOptions.PULSE, "127.0.0.1:7777");
        assertThat(plan(folder)).last().isEqualTo("PULSE pulse:127.0.0.1:7777 lsd:b64-id");
    }

    @Test
    void aCityHasAnIslandAndARoomForTheScene() {
        var city =
                new Realm(
                        "main",
                        "https://realm.decentraland.zone/main",
                        1,
                        "archipelago:archipelago:wss://islands.example/ws",
                        false);
        assertThat(plan(city))
                .containsExactly(
                        "ISLAND archipelago:wss://islands.example/ws main",
                        "SCENE gatekeeper:https://comms-gatekeeper.decentraland.zone/get-scene-adapter main b64-id",
                        "PULSE pulse:pulse-server.decentraland.zone:7777 main");
        offline = true;
        assertThat(plan(city)).noneMatch(room -> room.contains("decentraland"));
    }

    @Test
    void aWorldsOwnServerNamesTheSceneRoom() {
        override(CommsOptions.PULSE, "False");
        var world =
                new Realm(
                        "a.dcl.eth",
                        "https://worlds.example/world/a.dcl.eth",
                        1,
                        "signed-login:https://worlds.example/get-comms-adapter/a",
                        false);
        assertThat(plan(world))
                .containsExactly(
                        "ISLAND signed-login:https://worlds.example/get-comms-adapter/a a.dcl.eth",
                        "SCENE gatekeeper:https://worlds.example/worlds/a.dcl.eth/scenes/b64-id/comms a.dcl.eth b64-id");
    }

    @ParameterizedTest
    @ValueSource(strings = {"offline", "offline:offline", "fixed-adapter:offline:offline", "False"})
    void commsOfflineTurnsPulseOffToo(String adapter) {
        override(CommsOptions.ADAPTER, adapter);
        assertThat(plan(PREVIEW)).isEmpty();
    }

    @Test
    void aPreviewWithoutAnEntityIdGoesOnWithoutPulse() {
        assertThat(
                        plan(
                                new Planner.Place(
                                        PREVIEW,
                                        Optional.empty(),
                                        Optional.of(new Parcel(164, 0)),
                                        Optional.empty(),
                                        false,
                                        Optional.empty())))
                .containsExactly("SHARED " + OWN_ROOM + " LocalPreview");
        assertThat(said)
                .anyMatch(line -> line.startsWith("The base parcel 164,0 is outside Genesis City"))
                .anyMatch(
                        line ->
                                line.startsWith(
                                        "Carrying on without Pulse, because the preview has no entity id"));
    }

    @Test
    void aRealmKeyIsHashedPast255Characters() {
        assertThat(RealmKey.ofPreview("x".repeat(251))).isEqualTo("lsd:" + "x".repeat(251));
        assertThat(RealmKey.ofPreview("x".repeat(252)))
                .isEqualTo(
                        "lsd:sha256:d4e4680fda132078b04db757a09faeee1e9824a84057a627f366d0bd317f01b0");
    }

    @Test
    void anAdapterIsShownWithoutItsToken() {
        assertThat(Adapter.parse("livekit:wss://host.example?access_token=secret").orElseThrow())
                .hasToString("livekit:wss://host.example");
    }

    private List<String> plan(Realm realm) {
        Optional<String> id = Optional.of("b64-id");
        return plan(
                new Planner.Place(
                        realm,
                        id.filter(_ -> realm.preview()),
                        Optional.of(new Parcel(163, 158)),
                        id,
                        false,
                        Optional.empty()));
    }

    private List<String> plan(Planner.Place place) {
        return new Planner(this, () -> offline, said::add, said::add)
                .plan(place).stream()
                        .map(
                                plan ->
                                        plan.use()
                                                + " "
                                                + plan.adapter()
                                                + " "
                                                + plan.realm()
                                                + plan.sceneId().map(id -> " " + id).orElse("")
                                                + plan.fallback()
                                                        .map(other -> " or " + other)
                                                        .orElse(""))
                        .toList();
    }

    @Override
    public Optional<String> text(String key) {
        return Optional.ofNullable(values.get(key));
    }

    @Override
    public boolean flag(String key, boolean fallback) {
        return text(key).map(Boolean::parseBoolean).orElse(fallback);
    }

    @Override
    public double positive(String key, double fallback) {
        return fallback;
    }

    @Override
    public void override(String key, String value) {
        values.put(key, value);
    }

    @Override
    public void store(String key, String value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path dataFolder() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path cacheFolder() {
        throw new UnsupportedOperationException();
    }
}
