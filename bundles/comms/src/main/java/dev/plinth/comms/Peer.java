package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.PlayerEmote;
import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.scene.Parcel;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Another player, whom one room or several hold. Frame thread, but for the volatile fields. */
final class Peer {
    /** Pulse says nothing of a player who stands still, so a room may speak after this long. */
    private static final double PULSE_SILENCE_SECONDS = 1.5;

    private static final int MAX_URN = 1024;

    final String address;
    final Avatar avatar;
    final Set<Room> rooms = new LinkedHashSet<>();
    final ProfileSearch search;
    final Allowance chat = new Allowance(2, 10);
    final Recent<Double> chatStamps = new Recent<>();

    /** When it goes, in real time, if no room holds it by then. */
    double leaves;

    /** Where it stands; null until it is shown. */
    volatile @Nullable Parcel parcel;

    volatile Profile profile;

    private final Track track = new Track();
    private final Allowance emotes = new Allowance(5, 10);
    private final Recent<Long> emoteStamps = new Recent<>();
    private final EmoteLife emoteLife = new EmoteLife();
    private double pulseSpoke = Double.NEGATIVE_INFINITY;
    private boolean onPulseClock;
    private boolean emoteFromPulse;
    private boolean hasPose;

    Peer(Avatar avatar, double realNow) {
        this.avatar = avatar;
        profile = avatar.profile();
        address = profile.address();
        search = new ProfileSearch(this, realNow);
    }

    /** For an avatar that an earlier version of this bundle left standing. */
    void keepPose() {
        hasPose = true;
        locate();
    }

    boolean placed() {
        return hasPose;
    }

    void setProfile(Profile later) {
        profile = later;
        avatar.setProfile(later);
    }

    void joined(Room room) {
        rooms.add(room);
        // A new login may be a new process, whose clock has started again.
        if (room.isPulse() == onPulseClock) {
            track.forgetClock();
        }
    }

    void move(Room room, Movement movement, double now) {
        if (room.isPulse()) {
            pulseSpoke = now;
        } else if (onPulse() && now - pulseSpoke < PULSE_SILENCE_SECONDS) {
            return;
        }
        if (room.isPulse() != onPulseClock) {
            onPulseClock = room.isPulse();
            track.forgetClock();
        }
        track.add(movement, now);
    }

    void emote(Room room, PlayerEmote emote, double now) {
        if (!room.isPulse() && (isRepeat(emote) || onPulse())) {
            return;
        }
        String urn = emote.getUrn();
        // Pulse's copy of an emote has no stamp to know it by.
        boolean copy =
                room.isPulse() != emoteFromPulse
                        && avatar.emoting()
                                .playing()
                                .filter(playing -> playing.getEmoteUrn().equals(urn))
                                .isPresent();
        emoteFromPulse = room.isPulse();
        if (emote.getIsStopping()) {
            avatar.emoting().end(EmoteState.ES_INTERRUPTED);
        } else if (!copy && !urn.isEmpty() && urn.length() <= MAX_URN && emotes.take(1, now)) {
            avatar.emoting()
                    .start(
                            urn,
                            urn.startsWith(Emoting.SCENE_EMOTE) && urn.endsWith("-true"),
                            emote.getMask() == Packets.UPPER_BODY
                                    ? Optional.of(AvatarMask.AM_UPPER_BODY)
                                    : Optional.empty());
        }
    }

    /** An emote comes again through a second room, and with each greeting while it plays. */
    private boolean isRepeat(PlayerEmote emote) {
        return !emoteStamps.add(
                (long) Float.floatToIntBits(emote.getTimestamp()) << 32
                        | Integer.toUnsignedLong(emote.getIncrementalId()));
    }

    void update(double now, boolean smooth) {
        if (track.placed()) {
            if (smooth) {
                track.play(now, avatar);
            } else {
                track.playLatest(avatar);
            }
            hasPose = true;
        }
        // No packet says that an emote has played to its end.
        emoteLife.update(avatar.emoting(), avatar.pose().position(), now);
    }

    void locate() {
        parcel = Parcel.under(avatar.pose().position());
    }

    private boolean onPulse() {
        for (Room room : rooms) {
            if (room.isPulse()) {
                return true;
            }
        }
        return false;
    }
}
