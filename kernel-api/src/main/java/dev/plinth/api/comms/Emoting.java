package dev.plinth.api.comms;

import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One player's emote, and its latest starts and ends. A reader keeps the {@link #count} that it has
 * seen, so nothing here holds a listener. Frame thread only.
 */
public final class Emoting {
    /** Starts the URN of an emote in a scene's file, which goes on {@code SCENE-HASH-LOOP}. */
    public static final String SCENE_EMOTE = "urn:decentraland:off-chain:scene-emote:";

    private static final int REMEMBERED = 16;

    private final Deque<PBAvatarEmoteCommand> latest = new ArrayDeque<>();
    private int count;
    private OptionalDouble played = OptionalDouble.empty();

    /** Makes one in which nothing plays. */
    public Emoting() {}

    /** The URN by which other players know an emote in a scene's file. */
    public static String urnOf(Scene scene, ContentFile file, boolean loop) {
        return SCENE_EMOTE + scene.definition().id() + "-" + file.hash() + "-" + loop;
    }

    /**
     * Starts an emote, and interrupts the one that is playing.
     *
     * @param mask without one, the whole body moves
     */
    public void start(String urn, boolean loop, Optional<AvatarMask> mask) {
        end(EmoteState.ES_INTERRUPTED);
        played = OptionalDouble.empty();
        var command = PBAvatarEmoteCommand.newBuilder().setEmoteUrn(urn).setLoop(loop);
        mask.ifPresent(command::setMask);
        add(command.setState(EmoteState.ES_STARTED));
    }

    /** Ends the emote that is playing, if one is, as finished or as interrupted. */
    public void end(EmoteState how) {
        playing().ifPresent(emote -> add(emote.toBuilder().setState(how)));
    }

    /** The start of the emote that has not ended. */
    public Optional<PBAvatarEmoteCommand> playing() {
        return Optional.ofNullable(latest.peekLast())
                .filter(command -> command.getState() == EmoteState.ES_STARTED);
    }

    /** How many starts and ends there have been, which is the last one's timestamp. */
    public int count() {
        return count;
    }

    /** The starts and ends after this count, oldest first; at most the last 16. */
    public List<PBAvatarEmoteCommand> since(int seen) {
        return latest.stream().filter(command -> command.getTimestamp() > seen).toList();
    }

    /** Seconds of the latest emote that have been shown; empty unless a bundle animates it. */
    public OptionalDouble played() {
        return played;
    }

    /** For the bundle that animates the emote, which then also ends it when it has run out. */
    public void setPlayed(double seconds) {
        played = OptionalDouble.of(seconds);
    }

    private void add(PBAvatarEmoteCommand.Builder command) {
        latest.addLast(command.setTimestamp(++count).build());
        if (latest.size() > REMEMBERED) {
            latest.removeFirst();
        }
    }
}
