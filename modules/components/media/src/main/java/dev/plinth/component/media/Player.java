package dev.plinth.component.media;

import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.component.media.playback.Playback;
import dev.plinth.component.media.playback.Reel;
import org.jspecify.annotations.Nullable;

/**
 * An AudioStream, or with a screen a VideoPlayer. It pauses while the player is away. It can give
 * its decoder up at any time, and takes up at the same place when it has one again.
 */
final class Player implements Playable<Wish> {
    /** A shorter wait is not worth telling the scene of. */
    private static final double BUFFERING_SECONDS = 0.25;

    private final SceneWorld world;
    private final int entity;
    private final Decoders decoders;
    private final @Nullable Screen screen;
    private final States states = new States();
    private final Playhead head = new Playhead();
    private Wish wish = Wish.NONE;
    private @Nullable Playback playback;
    private Object cue = new Object();

    /** NaN for a live source. */
    private double length;

    private double toldOffset;
    private boolean failed;
    private boolean loaded;
    private boolean started;
    private boolean seeking;
    private boolean wantsToRun;
    private boolean near;

    Player(SceneWorld world, int entity, Decoders decoders, @Nullable Screen screen) {
        this.world = world;
        this.entity = entity;
        this.decoders = decoders;
        this.screen = screen;
    }

    @Override
    public void set(Wish next) {
        Wish before = wish;
        wish = next;
        if (!next.source().equals(before.source())
                || (failed && next.playing() && !before.playing())) {
            startOver();
        } else if (next.commands(before) && next.position().isPresent() && !isLive()) {
            seek(next.position().getAsDouble());
        } else if (head.ended() && next.playing() && (next.commands(before) || next.loop())) {
            seek(0);
        }
    }

    private void startOver() {
        giveUpDecoder();
        head.moveTo(wish.position().orElse(0));
        head.setEnded(false);
        length = 0;
        failed = false;
        loaded = false;
        started = false;
        seeking = false;
        if (screen != null) {
            screen.blank();
        }
    }

    private void seek(double seconds) {
        // A scene that writes its player on every tick would otherwise never let it start.
        if (seconds != head.offset() || head.ended()) {
            head.moveTo(seconds);
            head.setEnded(false);
            seeking = loaded;
            if (isLive()) {
                giveUpDecoder();
            } else if (playback != null) {
                playback.seek(seconds);
            }
        }
    }

    private boolean isLive() {
        return Double.isNaN(length);
    }

    @Override
    public void resume(Progress progress) {
        MediaState told = progress.told();
        states.resume(told);
        if (progress.source() == wish.source().hashCode()) {
            length = progress.length();
            loaded = length != 0;
            started = loaded && told != MediaState.MS_READY && told != MediaState.MS_LOADING;
            toldOffset = progress.seconds();
            head.moveTo(progress.seconds());
            head.setEnded(loaded && told == MediaState.MS_NONE);
            if (screen != null) {
                screen.restore();
            }
            if (progress.value() != wish.hash() && wish.position().isPresent() && !isLive()) {
                seek(wish.position().getAsDouble());
            }
        }
    }

    @Override
    public Progress progress() {
        return new Progress(
                wish.source().hashCode(), wish.hash(), head.offset(), length, states.told());
    }

    @Override
    public void update(Moment moment, Speakers speakers) {
        near = moment.near();
        if (failed && !near) {
            startOver();
        }
        if (playback != null) {
            playback.failure().ifPresent(this::fail);
        }
        if (playback != null) {
            advance(playback.reel(), moment.elapsed());
        }
        wantsToRun = wish.playing() && moment.audible() && !head.ended();
        // What a live source sends during a pause is of no use after it.
        if (!near || (isIdle() && (isLive() || head.ended()))) {
            giveUpDecoder();
        } else if (needsDecoder() && !decoders.full()) {
            playback = decoders.open(wish.source(), screen != null, head.offset());
        }
        if (playback != null) {
            run(playback.reel(), moment, speakers);
        }
        if (screen != null) {
            screen.update();
        }
        states.note(state());
    }

    private void advance(Reel reel, double elapsed) {
        head.advance(reel, elapsed, wish.loop());
        if (head.fresh()) {
            return;
        }
        if (!loaded) {
            states.note(MediaState.MS_READY);
        }
        loaded = true;
        seeking = false;
        length = reel.length();
        if (screen != null) {
            reel.pictureAt(head.seconds()).ifPresent(screen::show);
        }
    }

    private void run(Reel reel, Moment moment, Speakers speakers) {
        if (!head.running()) {
            cue = new Object();
        }
        world.scene()
                .space()
                .holdClock(
                        head.run(
                                reel,
                                wantsToRun ? wish.rate() : 0,
                                moment.expected(),
                                wish.loop()));
        if (head.running()) {
            started = true;
            reel.soundAt(head.seconds())
                    .map(
                            sound ->
                                    new Voice(
                                            cue,
                                            sound.pieces(),
                                            sound.seconds(),
                                            false,
                                            wish.rate(),
                                            wish.volume(),
                                            null))
                    .ifPresent(voice -> speakers.add(entity, voice, wish.falloff()));
        }
    }

    private MediaState state() {
        if (failed) {
            return MediaState.MS_ERROR;
        } else if (wish.source().isEmpty() || head.ended()) {
            return MediaState.MS_NONE;
        } else if (!loaded) {
            return MediaState.MS_LOADING;
        } else if (seeking) {
            return MediaState.MS_SEEKING;
        } else if (wantsToRun) {
            return playback == null || head.waited() > BUFFERING_SECONDS
                    ? MediaState.MS_BUFFERING
                    : MediaState.MS_PLAYING;
        }
        return started ? MediaState.MS_PAUSED : MediaState.MS_READY;
    }

    @Override
    public void report(Events events) {
        boolean news = states.advance();
        if (screen == null && news) {
            events.audio(entity, states.told());
        } else if (screen != null && (news || (loaded && head.offset() != toldOffset))) {
            toldOffset = head.offset();
            events.video(entity, states.told(), toldOffset, isLive() ? 0 : length);
        }
    }

    boolean wantsToRun() {
        return wantsToRun && !failed;
    }

    /** Whether it has work for a decoder, and has none. */
    boolean needsDecoder() {
        return playback == null
                && near
                && !failed
                && !wish.source().isEmpty()
                && (wantsToRun || !loaded || seeking);
    }

    /** Whether it has a decoder that it can do without. */
    boolean isIdle() {
        return playback != null && loaded && !seeking && !wantsToRun;
    }

    void giveUpDecoder() {
        if (playback != null) {
            decoders.close(playback);
            playback = null;
            head.moveTo(head.offset());
        }
    }

    private void fail(String reason) {
        world.scene().warn("Cannot play %.300s: %s".formatted(wish.source(), reason));
        giveUpDecoder();
        failed = true;
    }

    /** Closes it, and leaves its picture to the bundle's next version. */
    void handOver() {
        if (screen != null) {
            screen.leaveStill();
        }
        close();
    }

    @Override
    public void close() {
        giveUpDecoder();
        if (screen != null) {
            screen.close();
        }
    }
}
