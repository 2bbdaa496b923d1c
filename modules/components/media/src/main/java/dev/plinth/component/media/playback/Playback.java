package dev.plinth.component.media.playback;

import dev.plinth.component.media.ffmpeg.Ffmpeg;
import dev.plinth.component.media.input.Fetcher;
import dev.plinth.component.media.input.Program;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An open source, and the work of the thread that keeps its reel filled. Thread-safe. */
public final class Playback implements Runnable {
    /** A shorter loop would do little but open its file. */
    private static final double MIN_LAP_SECONDS = 0.1;

    private static final double NEXT_LAP_AHEAD = 1;

    private final Ffmpeg ffmpeg;
    private final Fetcher fetcher;
    private final String source;
    private final boolean pictures;
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private Reel reel;
    private @Nullable Thread thread;
    private @Nullable String failure;
    private boolean closed;

    public Playback(Ffmpeg ffmpeg, Fetcher fetcher, String source, boolean pictures, double start) {
        this.ffmpeg = ffmpeg;
        this.fetcher = fetcher;
        this.source = source;
        this.pictures = pictures;
        reel = new Reel(start);
    }

    public synchronized Reel reel() {
        return reel;
    }

    /** Puts another reel in the present one's place. */
    public synchronized void seek(double seconds) {
        if (!closed) {
            reel.abandon();
            reel = new Reel(seconds);
        }
    }

    /** Why it has stopped by itself, in words for the scene's author. */
    public synchronized Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Completes when the thread has let go of everything. */
    public CompletableFuture<Void> stopped() {
        return stopped;
    }

    public synchronized void close() {
        closed = true;
        reel.abandon();
        if (thread != null) {
            thread.interrupt();
        }
    }

    @Override
    public void run() {
        String reason = "the decoder has crashed";
        try {
            play();
        } catch (IOException | InterruptedException | RuntimeException e) {
            reason =
                    e instanceof IOException
                            ? Objects.toString(e.getMessage(), "it ends too soon")
                            : e.toString();
        } finally {
            synchronized (this) {
                failure = closed ? null : reason;
                thread = null;
                close();
            }
            stopped.complete(null);
        }
    }

    private synchronized boolean isOpen() {
        thread = Thread.currentThread();
        return !closed;
    }

    private void play() throws IOException, InterruptedException {
        if (isOpen()) {
            try (Program program = Program.open(fetcher, source, pictures)) {
                while (isOpen()) {
                    fill(program, reel());
                }
            }
        }
    }

    private void fill(Program program, Reel current) throws IOException, InterruptedException {
        if (!(program instanceof Program.SingleFile)) {
            current.setLength(program.seconds());
        }
        List<Program.Feed> feeds = program.from(current.start());
        List<Track> tracks = feeds.stream().map(feed -> new Track(ffmpeg, current, feed)).toList();
        try {
            begin(tracks, feeds, 0);
            double lapStart = 0;
            while (!current.abandoned()) {
                Reel.Demand demand = current.demand();
                boolean worked = step(tracks, current, demand.seconds());
                boolean exhausted = tracks.stream().allMatch(Track::exhausted);
                if (exhausted && Double.isInfinite(current.lap())) {
                    double end = tracks.stream().mapToDouble(Track::readTo).max().orElseThrow();
                    current.setLap(
                            Math.max(
                                    MIN_LAP_SECONDS, Double.isFinite(end) ? end : current.start()));
                } else if (exhausted
                        && demand.loop()
                        && lapStart + current.lap() < demand.seconds() + NEXT_LAP_AHEAD
                        && tracks.stream().allMatch(Track::hasRoom)) {
                    lapStart += current.lap();
                    begin(tracks, program.from(0), lapStart);
                } else if (!worked) {
                    if (exhausted && !current.fruitful() && current.start() == 0) {
                        throw new IOException("nothing in it could be decoded");
                    }
                    current.rest(demand);
                }
            }
        } finally {
            tracks.forEach(Track::close);
        }
    }

    private static void begin(List<Track> tracks, List<Program.Feed> feeds, double start)
            throws IOException {
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).begin(feeds.get(i), start, i == 0 ? null : tracks.getFirst());
        }
    }

    private static boolean step(List<Track> tracks, Reel current, double wanted)
            throws IOException {
        boolean worked = false;
        double horizon = Double.POSITIVE_INFINITY;
        for (Track track : tracks) {
            worked |= track.step(wanted);
            horizon = Math.min(horizon, track.horizon());
        }
        current.reach(horizon);
        return worked;
    }
}
