package dev.plinth.livekit;

import dev.onvoid.webrtc.media.audio.AudioTrack;
import dev.onvoid.webrtc.media.audio.AudioTrackSink;
import dev.onvoid.webrtc.media.audio.CustomAudioSource;
import dev.plinth.livekit.wire.Medium;
import dev.plinth.livekit.wire.Mute;
import dev.plinth.livekit.wire.Permission;
import dev.plinth.livekit.wire.Published;
import dev.plinth.livekit.wire.Request;
import dev.plinth.livekit.wire.Source;
import dev.plinth.livekit.wire.Track;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A link's voices: the player's while the key is held, and those in earshot. It does nothing until
 * it is attended to. Used on the link's loop, but for the methods that say otherwise.
 */
final class Voice {
    private static final Logger LOG = LoggerFactory.getLogger(Voice.class);
    private static final String TRACK_ID = "plinth-microphone";
    private static final int MAX_VOICES = 16;

    /** Beyond hearing, so that a voice is there when it is needed, and is not dropped at once. */
    private static final double SUBSCRIBE_METRES = 35;

    private static final double DROP_METRES = 45;
    private static final Duration REVIEW = Duration.ofMillis(250);

    /** After a swap, or while frames have stalled, nobody would tell of the key's release. */
    private static final Duration UNATTENDED = Duration.ofSeconds(1);

    private static final Pattern SECTION_ID = Pattern.compile("(?m)^a=mid:(\\S+)");
    private static final Pattern TRACK_SID = Pattern.compile("(?m)^a=msid:.* (\\S+)$");

    private final Loop loop;
    private final Company company;
    private final Consumer<Request.Builder> signal;
    private final Supplier<Peering> publisher;
    private final Speaker speaker = new Speaker(this::placementOf);
    private final Map<AudioTrack, AudioTrackSink> plugged = new HashMap<>();

    /** Addresses, by the sids of their tracks. */
    private volatile Map<String, String> subscribed = Map.of();

    private volatile Set<String> speakers = Set.of();
    private volatile Earshot earshot = Earshot.NOBODY;
    private volatile boolean pressed;
    private volatile String status = "";
    private volatile long attendedAt;
    private long reviewedAt;
    private @Nullable Microphone microphone;
    private @Nullable CustomAudioSource source;
    private @Nullable String trackSid;
    private boolean announced;
    private boolean talking;
    private boolean warned;

    Voice(
            Loop loop,
            Company company,
            Consumer<Request.Builder> signal,
            Supplier<Peering> publisher) {
        this.loop = loop;
        this.company = company;
        this.signal = signal;
        this.publisher = publisher;
    }

    /** Those who have a microphone. Any thread. */
    Set<String> speakers() {
        return speakers;
    }

    /** What holding the key does at the moment, for the window's title. Any thread. */
    String status() {
        return status;
    }

    /** Any one thread at a time. */
    void attend(Earshot now, boolean keyHeld) {
        boolean silent = now.voices().isEmpty() && earshot.voices().isEmpty();
        boolean urgent = keyHeld != pressed || now.voices().size() != earshot.voices().size();
        attendedAt = System.nanoTime();
        earshot = now;
        pressed = keyHeld;
        if (urgent || (!silent && System.nanoTime() - reviewedAt > REVIEW.toNanos())) {
            reviewedAt = System.nanoTime();
            loop.run(this::review);
        }
    }

    void review() {
        if (!company.admitted()) {
            return;
        }
        Map<String, Track> microphones = company.microphones();
        speakers = Set.copyOf(microphones.keySet());
        subscribe(choose(microphones));
        if (pressed && !mayTalk()) {
            status = "this room allows no talking";
        } else if (pressed && microphone == null) {
            status = "talking";
            microphone =
                    new Microphone(
                            frame -> loop.run(() -> say(frame)),
                            why -> loop.run(() -> lackMicrophone(why)));
        }
        if (microphone != null && !(pressed && mayTalk())) {
            microphone.close();
            microphone = null;
            setTalking(false);
        }
    }

    void published(Published published) throws IOException {
        if (announced && source == null && published.getCid().equals(TRACK_ID)) {
            trackSid = published.getTrack().getSid();
            source = publisher.get().addSound(TRACK_ID);
            publisher.get().offer();
            tellMute();
        }
    }

    /** Holds until the key is pressed anew. The server cannot unmute anyone. */
    void mutedByServer(Mute mute) {
        if (mute.getMuted() && mute.getTrackSid().equals(trackSid) && microphone != null) {
            microphone.close();
            talking = false;
            status = "muted by the room";
        }
    }

    /** Says again what a broken socket may have lost. */
    void repeat() {
        tellSubscription(subscribed.keySet(), true);
        if (announced && trackSid == null) {
            announce();
        }
        tellMute();
    }

    /** Connects the speaker to the tracks that the server's offer holds. */
    void plug(String offer, Map<String, AudioTrack> sounds) {
        for (String section : offer.split("(?m)^m=", -1)) {
            Matcher id = SECTION_ID.matcher(section);
            Matcher sid = TRACK_SID.matcher(section);
            AudioTrack track = id.find() && sid.find() ? sounds.get(id.group(1)) : null;
            if (track != null
                    && subscribed.containsKey(sid.group(1))
                    && !plugged.containsKey(track)) {
                AudioTrackSink sink = speaker.sinkFor(sid.group(1));
                plugged.put(track, sink);
                track.addSink(sink);
            }
        }
    }

    void unplug() {
        plugged.forEach(AudioTrack::removeSink);
        plugged.clear();
    }

    void close() {
        unplug();
        speaker.close();
        if (microphone != null) {
            microphone.close();
        }
    }

    /** Those who are talking come first, and then the nearest. */
    private Map<String, String> choose(Map<String, Track> microphones) {
        record Candidate(String address, Track track, double metres) {}
        var candidates = new ArrayList<Candidate>();
        earshot.voices()
                .forEach(
                        (address, placement) -> {
                            Track track = microphones.get(address);
                            if (track != null && placement.metres() < reachOf(track)) {
                                candidates.add(new Candidate(address, track, placement.metres()));
                            }
                        });
        var chosen = new HashMap<String, String>();
        if (!candidates.isEmpty() && speaker.works()) {
            candidates.stream()
                    .sorted(
                            Comparator.comparing((Candidate one) -> one.track().getMuted())
                                    .thenComparingDouble(Candidate::metres))
                    .limit(MAX_VOICES)
                    .forEach(one -> chosen.put(one.track().getSid(), one.address()));
        }
        return chosen;
    }

    private double reachOf(Track track) {
        return subscribed.containsKey(track.getSid()) ? DROP_METRES : SUBSCRIBE_METRES;
    }

    private void subscribe(Map<String, String> wanted) {
        Map<String, String> before = subscribed;
        subscribed = wanted;
        tellSubscription(
                before.keySet().stream().filter(sid -> !wanted.containsKey(sid)).toList(), false);
        tellSubscription(
                wanted.keySet().stream().filter(sid -> !before.containsKey(sid)).toList(), true);
        speaker.keepOnly(wanted.keySet());
    }

    private void tellSubscription(Collection<String> sids, boolean subscribe) {
        if (!sids.isEmpty()) {
            var request = Request.newBuilder();
            request.getSubscriptionBuilder().addAllTrackSids(sids).setSubscribe(subscribe);
            signal.accept(request);
        }
    }

    /** On the speaker's thread. */
    private Optional<Earshot.Placement> placementOf(String sid) {
        return Optional.ofNullable(subscribed.get(sid)).map(earshot.voices()::get);
    }

    private boolean mayTalk() {
        Permission permission = company.self().getPermission();
        return permission.getCanPublish()
                && (permission.getSourcesCount() == 0
                        || permission.getSourcesList().contains(Source.MICROPHONE));
    }

    private void say(byte[] frame) {
        if (System.nanoTime() - attendedAt > UNATTENDED.toNanos()) {
            pressed = false;
            review();
        }
        if (microphone == null || microphone.closed()) {
            return;
        }
        setTalking(true);
        if (!announced) {
            announce();
        }
        if (source != null) {
            source.pushAudio(frame, Short.SIZE, Sound.RATE, 1, Sound.FRAME);
        }
    }

    private void announce() {
        announced = true;
        var request = Request.newBuilder();
        request.getAddTrackBuilder()
                .setCid(TRACK_ID)
                .setName("microphone")
                .setMedium(Medium.AUDIO)
                .setSource(Source.MICROPHONE);
        signal.accept(request);
    }

    private void setTalking(boolean now) {
        if (now != talking) {
            talking = now;
            tellMute();
        }
    }

    private void tellMute() {
        if (trackSid != null) {
            var request = Request.newBuilder();
            request.getMuteBuilder().setTrackSid(trackSid).setMuted(!talking);
            signal.accept(request);
        }
    }

    private void lackMicrophone(String why) {
        status = "no microphone";
        setTalking(false);
        if (!warned) {
            warned = true;
            LOG.info("Nobody can hear you, because no microphone opened: {}", why);
        }
    }
}
