package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.consent.Prompter.Answer;
import dev.plinth.api.player.Locomotion;
import dev.plinth.api.player.Locomotion.Move;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Pose;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestrictedActionsTest {
    private static final String YES = "{'success':true}";
    private static final String NO = "{'success':false}";
    private static final String MOVE = "movePlayerTo({newRelativePosition: {x: 1, y: 2, z: 3}})";

    /** The calls that need the player's consent. */
    private static final List<String> LEAVING =
            List.of(
                    "teleportTo({worldCoordinates: {x: 1, y: 2}})",
                    "changeRealm({realm: 'a.dcl.eth'})",
                    "setCommunicationsAdapter({connectionString: 'offline:offline'})",
                    "openExternalUrl({url: 'https://a.example/'})",
                    "copyToClipboard({text: 'a'})");

    private static final List<String> STAYING =
            List.of(
                    "triggerEmote({predefinedEmote: 'wave'})",
                    "triggerSceneEmote({src: 'scene.json'})",
                    "stopEmote({})",
                    "openNftDialog({urn: 'urn:decentraland:a'})");

    @RegisterExtension static final Probe probe = new Probe();

    @Test
    void withoutLocomotionThePlayerArrivesAtOnce() {
        assertThat(
                        call(
                                "movePlayerTo({newRelativePosition: {x: 1, y: 2, z: 3}, avatarTarget: {x: 9, y: 0, z: 3}, duration: 60})"))
                .isEqualTo(YES);

        Pose player = probe.engine().space().player();
        assertThat(player.position()).isEqualTo(new Vector3d(33, 2, -45));
        assertThat(new Vector3f(0, 0, 1).rotate(player.rotation()).distance(1, 0, 0))
                .isLessThan(1e-5f);
    }

    @Test
    void aTimedMoveIsAnsweredWhenItEnds() {
        var moves = new ArrayList<Move>();
        var arrival = new CompletableFuture<Boolean>();
        probe.provide(
                Locomotion.class,
                (_, move) -> {
                    moves.add(move);
                    return arrival;
                });

        var answer =
                probe.start(
                        probe.scene(),
                        "RestrictedActions.movePlayerTo({newRelativePosition: {x: 1}, cameraTarget: {y: 5}, duration: 2})");
        probe.engine().step(10);
        assertThat(moves)
                .containsExactly(
                        new Move(
                                new Vector3d(33, 0, -48),
                                Optional.of(new Vector3d(32, 5, -48)),
                                Optional.empty(),
                                2));
        assertThat(answer).isNotDone();

        arrival.complete(false);
        assertThat(probe.finish(answer)).isEqualTo(NO);
    }

    @Test
    void thePlayerIsNotMovedOffTheScenesParcels() {
        assertThat(refusal("movePlayerTo({newRelativePosition: {x: 16, z: 1}})"))
                .contains("outside the scene's parcels");
        assertThat(refusal("movePlayerTo({newRelativePosition: {x: 1, z: -0.1}})"))
                .contains("outside the scene's parcels");
        assertThat(probe.engine().space().player().position()).isEqualTo(new Vector3d(40, 0, -40));
    }

    @Test
    void emotesStartAndStop() {
        var explorer = Explorer.in(probe);

        assertThat(call("triggerEmote({predefinedEmote: 'wave'})")).isEqualTo("{}");
        assertThat(call("triggerEmote({predefinedEmote: 'clap', mask: 0})")).isEqualTo("{}");
        assertThat(call("triggerSceneEmote({src: './BIN/index.js', loop: true})")).isEqualTo(YES);
        assertThat(refusal("triggerSceneEmote({src: '../secret.glb'})"))
                .contains("no file ../secret.glb");
        assertThat(call("stopEmote()")).isEqualTo(YES);

        assertThat(explorer.done)
                .containsExactly(
                        "play wave -",
                        "play clap AM_UPPER_BODY",
                        "playFile bin/index.js true -",
                        "stop");
    }

    @Test
    void thePlayerTravelsAfterAgreeing() {
        var explorer = Explorer.in(probe).withPlayer(probe);

        assertThat(call("teleportTo({worldCoordinates: {x: -4, y: 5}})")).isEqualTo("{}");
        assertThat(call("teleportTo({realm: 'a.dcl.eth', worldCoordinates: {x: 0, y: 0}})"))
                .isEqualTo("{}");
        assertThat(call("changeRealm({realm: ' b.dcl.eth ', message: 'Come'})")).isEqualTo(YES);

        assertThat(explorer.asked)
                .containsExactly(
                        "TELEPORT -4,5",
                        "CHANGE_REALM a.dcl.eth at 0,0",
                        "CHANGE_REALM b.dcl.eth\nCome");
        assertThat(explorer.done)
                .containsExactly("go - -4,5", "go a.dcl.eth 0,0", "go b.dcl.eth -");
    }

    @Test
    void requestTeleportTakesAParcelOrLeavesTheChoiceToTheRealm() {
        String teleport = "UserActionModule.requestTeleport({destination: '%s'})";
        assertThat(probe.eval(teleport.formatted("1,2")))
                .contains("rejected", "no bundle provides Travel");
        var explorer = Explorer.in(probe);
        assertThat(probe.eval(teleport.formatted("1,2"))).contains("rejected", "consent.teleport");
        explorer.withPlayer(probe);

        assertThat(probe.eval(teleport.formatted(" -1, 2"))).isEqualTo("{}");
        assertThat(probe.eval(teleport.formatted("Magic"))).isEqualTo("{}");
        assertThat(probe.eval(teleport.formatted("home")))
                .contains("rejected", "destination must be");
        probe.standIn(new Parcel(0, 0));
        assertThat(probe.eval(teleport.formatted("crowd")))
                .contains("rejected", "not in this scene");

        assertThat(explorer.done).containsExactly("go - -1,2", "go - -");
    }

    @Test
    void anotherRoomIsJoinedWithoutShowingItsToken() {
        var room = Room.in(probe);
        var explorer = Explorer.in(probe).withPlayer(probe);

        assertThat(
                        call(
                                "setCommunicationsAdapter({connectionString: 'livekit:wss://a.example?access_token=t'})"))
                .isEqualTo(YES);

        assertThat(explorer.asked).containsExactly("CHANGE_REALM livekit:wss://a.example");
        assertThat(room.joined).containsExactly("livekit:wss://a.example?access_token=t");
    }

    @Test
    void theBrowserAndTheClipboardGetWhatThePlayerAgreedTo() {
        var explorer = Explorer.in(probe).withPlayer(probe);

        assertThat(call("openExternalUrl({url: 'HTTPS://A.example/a b?q=é#top 1'})"))
                .isEqualTo(YES);
        assertThat(call("openExternalUrl({url: 'https://a.example/#'})")).isEqualTo(YES);
        assertThat(call("copyToClipboard({text: ' é '})")).isEqualTo("{}");

        String url = "https://a.example/a%20b?q=%C3%A9#top%201";
        assertThat(explorer.asked)
                .containsExactly(
                        "OPEN_URL " + url, "OPEN_URL https://a.example/#", "CLIPBOARD  é ");
        assertThat(explorer.done)
                .containsExactly("browse " + url, "browse https://a.example/#", "copy  é ");
    }

    @Test
    void panelsOpenAndTheVerdictComesBack() {
        String map =
                "openExplorerUi({ui: RestrictedActions.ExplorerUi.EU_MAP, requestId: 7}).then(r => RestrictedActions.OpenExplorerUiResult[r.openResult])";
        assertThat(call(map)).isEqualTo("'REJECTED_FEATURE_DISABLED'");
        var explorer = Explorer.in(probe);

        assertThat(call(map)).isEqualTo("'OPENED'");
        assertThat(call("openNftDialog({urn: 'urn:decentraland:ethereum:erc721:0x1:2'})"))
                .isEqualTo(YES);
        probe.standIn(new Parcel(0, 0));
        assertThat(call(map)).isEqualTo("'REJECTED_NOT_CURRENT_SCENE'");

        assertThat(explorer.done)
                .containsExactly("open EU_MAP 7", "showNft urn:decentraland:ethereum:erc721:0x1:2");
    }

    @Test
    void withNoPlayerPresentSettingsDecide() {
        var room = Room.in(probe);
        var explorer = Explorer.in(probe);

        LEAVING.forEach(
                call -> assertThat(refusal(call)).contains("did not agree (setting consent."));
        assertThat(explorer.done).isEmpty();
        assertThat(room.joined).isEmpty();

        Stream.of(Action.values()).forEach(action -> probe.set(action, "allow"));
        LEAVING.forEach(call -> assertThat(call(call)).isIn(YES, "{}"));
        assertThat(explorer.done).hasSize(4);
        assertThat(room.joined).hasSize(1);
    }

    @Test
    void nothingHappensUntilThePlayerAnswersNorAfterARefusal() {
        var explorer = Explorer.in(probe).withPlayer(probe);
        explorer.answer = new CompletableFuture<>();

        var answer =
                probe.start(
                        probe.scene(),
                        "RestrictedActions.openExternalUrl({url: 'https://a.example/'})");
        probe.engine().step(10);
        assertThat(explorer.asked).hasSize(1);
        assertThat(answer).isNotDone();
        explorer.answer.complete(Answer.DENY);

        assertThat(probe.finish(answer)).isEqualTo(NO);
        assertThat(explorer.done).isEmpty();
    }

    @Test
    void anActionThatFailsSaysSo() {
        Explorer.in(probe).withPlayer(probe).able = false;

        assertThat(call("changeRealm({realm: 'a.dcl.eth'})")).isEqualTo(NO);
        assertThat(call("copyToClipboard({text: 'a'})")).contains("rejected", "could not be done");
    }

    @Test
    void aSceneThatThePlayerIsNotInCanDoNothing() {
        var explorer = Explorer.in(probe).withPlayer(probe);
        probe.standIn(new Parcel(3, -3));

        Stream.of(LEAVING, STAYING, List.of(MOVE))
                .flatMap(List::stream)
                .forEach(
                        call ->
                                assertThat(refusal(call))
                                        .contains("the player is not in this scene"));

        assertThat(explorer.asked).isEmpty();
        assertThat(explorer.done).isEmpty();
    }

    @Test
    void aMissingServiceIsNamedAndThePlayerIsNotAsked() {
        var explorer = new Explorer().withPlayer(probe);

        assertThat(
                        Stream.concat(LEAVING.stream(), STAYING.stream())
                                .map(
                                        call ->
                                                refusal(call)
                                                        .replaceFirst(".*no bundle provides ", "")))
                .containsExactly(
                        "Travel",
                        "Travel",
                        "Comms",
                        "Desktop",
                        "Desktop",
                        "Emotes",
                        "Emotes",
                        "Emotes",
                        "ExplorerPanels");
        assertThat(explorer.asked).isEmpty();
    }

    @Test
    void aPortableSceneActsAnywhereButOnlyWithItsPermissions() {
        Explorer.in(probe).withPlayer(probe);
        var far = new Parcel(50, 50);
        TestScene bare = probe.engine().load(probe.definition("bare", far, true));
        TestScene trusted =
                probe.engine().load(probe.definition("trusted", far, true, Permission.values()));

        Map.of(
                        MOVE,
                        Permission.ALLOW_TO_MOVE_PLAYER_INSIDE_SCENE,
                        "triggerEmote({predefinedEmote: 'wave'})",
                        Permission.ALLOW_TO_TRIGGER_AVATAR_EMOTE,
                        "triggerSceneEmote({src: 'scene.json'})",
                        Permission.ALLOW_TO_TRIGGER_AVATAR_EMOTE,
                        "stopEmote({})",
                        Permission.ALLOW_TO_TRIGGER_AVATAR_EMOTE,
                        "openExternalUrl({url: 'https://a.example/'})",
                        Permission.OPEN_EXTERNAL_LINK)
                .forEach(
                        (call, permission) -> {
                            assertThat(probe.eval(bare, "RestrictedActions." + call))
                                    .contains("rejected", permission.name());
                            assertThat(probe.eval(trusted, "RestrictedActions." + call))
                                    .isIn(YES, "{}");
                        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            movePlayerTo()                                          | newRelativePosition is missing
            movePlayerTo({newRelativePosition: {y: 1e39}})          | newRelativePosition must be finite
            movePlayerTo({newRelativePosition: {}, duration: 1e39}) | duration must be finite
            teleportTo({})                                          | worldCoordinates is missing
            teleportTo({worldCoordinates: {x: 1e9, y: 0}})          | worldCoordinates must lie between
            changeRealm({realm: ' '})                               | realm is missing
            triggerEmote({predefinedEmote: 'a'.repeat(5000)})       | predefinedEmote is longer than 4096
            openExternalUrl({url: 'ftp://a.example/'})              | url must be an http or https one
            openExternalUrl({url: 'javascript:alert(1)'})           | must start with a scheme and a host
            openNftDialog({urn: 'https://a.example/'})              | urn must start with urn:decentraland:
            copyToClipboard({text: 'a'.repeat(70000)})              | text is longer than 65536
            """)
    void aMalformedRequestRejectsWithItsCause(String call, String cause) {
        assertThat(call(call)).contains("rejected", cause);
    }

    private static String call(String call) {
        return probe.eval("RestrictedActions." + call);
    }

    /**
     * The reason for a refusal, from the rejection or else from the warning behind {@code success:
     * false}.
     */
    private static String refusal(String call) {
        int known = probe.scene().engineLog().size();
        String answer = call(call);
        if (answer.startsWith("rejected")) {
            return answer;
        }
        assertThat(answer).as(call).isEqualTo(NO);
        return probe.scene().engineLog().stream().skip(known).collect(Collectors.joining("\n"));
    }
}
