package dev.plinth.avatars;

import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.avatars.content.Act;
import dev.plinth.avatars.content.Loan;
import dev.plinth.avatars.content.Repertoire;
import dev.plinth.avatars.look.Look;
import dev.plinth.avatars.look.Urns;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts the local player's emotes, each once it has loaded, since only then is it known to loop.
 */
final class OwnEmotes {
    private final Troupe troupe;
    private final Emoting emoting;
    private volatile @Nullable Request request;
    private @Nullable Loan<Act> started;
    private @Nullable Loan<Map<String, String>> names;
    private List<Object> namesFor = List.of();

    /**
     * A scene's file that cannot be played starts nothing. Any other emote may be one that others
     * have.
     */
    private record Request(
            String urn,
            boolean loop,
            Optional<AvatarMask> mask,
            Loan<Act> loan,
            CompletableFuture<Boolean> answer) {}

    OwnEmotes(Troupe troupe) {
        this.troupe = troupe;
        emoting = troupe.local.emoting;
    }

    void play(String urn, Optional<AvatarMask> mask) {
        var _ =
                begin(
                        urn,
                        false,
                        mask,
                        repertoire -> repertoire.find(urn, troupe.local.look().attire().body()));
    }

    CompletionStage<Boolean> playFile(
            Scene scene, ContentFile file, boolean loop, Optional<AvatarMask> mask) {
        return begin(
                Emoting.urnOf(scene, file, loop),
                loop,
                mask,
                repertoire -> repertoire.inScene(scene, file));
    }

    private CompletionStage<Boolean> begin(
            String urn,
            boolean loop,
            Optional<AvatarMask> mask,
            Function<Repertoire, Loan<Act>> load) {
        Repertoire repertoire = troupe.repertoire();
        if (repertoire.busy()) {
            return CompletableFuture.completedStage(false);
        }
        var next = new Request(urn, loop, mask, load.apply(repertoire), new CompletableFuture<>());
        abandon();
        request = next;
        update();
        return next.answer().minimalCompletionStage();
    }

    void stop() {
        abandon();
        emoting.end(EmoteState.ES_INTERRUPTED);
    }

    /** Drops the emote that is loading. Any thread. */
    void abandon() {
        Request dropped = request;
        request = null;
        if (dropped != null) {
            dropped.loan().close();
            dropped.answer().complete(false);
        }
    }

    void update() {
        Request ready = request;
        if (ready == null || !ready.loan().done()) {
            return;
        }
        Optional<Act> act = ready.loan().value();
        if (act.isEmpty() && ready.urn().startsWith(Emoting.SCENE_EMOTE)) {
            abandon();
            return;
        }
        request = null;
        emoting.start(
                ready.urn(), ready.loop() || act.filter(Act::loops).isPresent(), ready.mask());
        handOver();
        started = ready.loan();
        ready.answer().complete(true);
    }

    /** After the avatar has been updated, which has then borrowed the emote for itself. */
    void handOver() {
        if (started != null) {
            started.close();
            started = null;
        }
    }

    List<EmoteWheel.Entry> wheel() {
        List<String> urns =
                Crowd.of(troupe.space)
                        .local()
                        .map(Profile::emotes)
                        .filter(chosen -> !chosen.isEmpty())
                        .orElse(Profile.USUAL_EMOTES)
                        .stream()
                        .limit(EmoteWheel.SLOTS)
                        .toList();
        Repertoire repertoire = troupe.repertoire();
        if (names == null || !namesFor.equals(List.of(repertoire, urns))) {
            namesFor = List.of(repertoire, urns);
            names = repertoire.names(urns);
        }
        Map<String, String> known = names.value().orElse(Map.of());
        return urns.stream()
                .map(
                        urn ->
                                new EmoteWheel.Entry(
                                        Look.oneLine(
                                                known.getOrDefault(
                                                        Repertoire.pointer(urn), nameOf(urn))),
                                        urn))
                .toList();
    }

    private static String nameOf(String urn) {
        String name = Urns.lastPart(Repertoire.pointer(urn));
        return switch (name) {
            case "raisehand" -> "Raise hand";
            case "fistpump" -> "Fist pump";
            case "handsair" -> "Hands in the air";
            default ->
                    name.isEmpty() || Character.isDigit(name.charAt(0))
                            ? "Emote " + name
                            : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
        };
    }
}
