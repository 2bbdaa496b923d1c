package dev.plinth.component.media;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Scene;
import dev.plinth.component.media.ffmpeg.Ffmpeg;
import dev.plinth.component.media.input.Fetcher;
import dev.plinth.component.media.playback.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;

/** The playbacks that one scene has open. One counts until its thread has ended. */
final class Decoders {
    static final int MAX_OPEN = 8;

    private final Scene scene;
    private final Ffmpeg ffmpeg;
    private final ExecutorService threads;
    private final Fetcher fetcher;
    private final List<Playback> open = new ArrayList<>();

    Decoders(Scene scene, Services services, Ffmpeg ffmpeg, ExecutorService threads) {
        this.scene = scene;
        this.ffmpeg = ffmpeg;
        this.threads = threads;
        fetcher = new Fetcher(scene, services, threads);
    }

    boolean full() {
        open.removeIf(playback -> playback.stopped().isDone());
        return open.size() >= MAX_OPEN;
    }

    Playback open(String source, boolean pictures, double start) {
        var playback = new Playback(ffmpeg, fetcher, source, pictures, start);
        threads.execute(playback);
        open.add(playback);
        return playback;
    }

    void close(Playback playback) {
        playback.close();
        scene.space().holdClock(playback.stopped());
    }
}
