package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import dev.plinth.component.media.input.SegmentLoader.Loaded;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Joins a playlist's segments into parts, and has the next one fetched while one is read. */
final class Segments implements Program.Parts {
    private final Fetcher fetcher;
    private final SegmentLoader loader;
    private Future<Optional<Loaded>> upcoming;

    Segments(Fetcher fetcher, Playlist playlist, double from) {
        this.fetcher = fetcher;
        loader = new SegmentLoader(fetcher, playlist, from);
        upcoming = fetcher.threads().submit(loader::load);
    }

    @Override
    public Program.@Nullable Part next() throws IOException {
        Loaded first = take(true);
        return first == null
                ? null
                : new Program.Part(new Joined(first.bytes()), first.start(), false);
    }

    private @Nullable Loaded take(boolean evenIfFresh) throws IOException {
        Loaded loaded = Fetcher.await(upcoming).orElse(null);
        if (loaded == null || (loaded.fresh() && !evenIfFresh)) {
            return null;
        }
        upcoming = fetcher.threads().submit(loader::load);
        return loaded;
    }

    void close() {
        upcoming.cancel(true);
    }

    /** The segments up to the next break, of which only the latest can be read. */
    private final class Joined implements Bytes {
        private ByteString segment;
        private long segmentAt;

        Joined(ByteString first) {
            segment = first;
        }

        @Override
        public ByteString read(long position, int count) throws IOException {
            while (position >= segmentAt + segment.size()) {
                Loaded next = take(false);
                if (next == null) {
                    return ByteString.EMPTY;
                } else if (next.bytes().isEmpty()) {
                    throw new IOException("one of its segments is empty");
                }
                segmentAt += segment.size();
                segment = next.bytes();
            }
            return position < segmentAt
                    ? ByteString.EMPTY
                    : Bytes.of(segment).read(position - segmentAt, count);
        }

        @Override
        public long size() {
            return UNKNOWN;
        }
    }
}
