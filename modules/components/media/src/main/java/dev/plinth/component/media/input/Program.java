package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a source names: a file, a radio, or an HLS presentation. For one thread. */
public interface Program extends Closeable {
    /** How long it is, if it says so itself; otherwise NaN. */
    double seconds();

    /** Its tracks, from about this time. Those of the call before are given up. */
    List<Feed> from(double seconds) throws IOException;

    /** The parts of one track, and what to take from them. */
    record Feed(Parts parts, boolean pictures, boolean sound) {}

    /** Gives null at the end. Each part is read to its end before the next is asked for. */
    interface Parts {
        @Nullable Part next() throws IOException;
    }

    /**
     * Bytes that one demuxer can read.
     *
     * @param whole whether it is all there is, so that its demuxer does the seeking
     */
    record Part(Bytes bytes, double start, boolean whole) {}

    static Program open(Fetcher fetcher, String source, boolean pictures) throws IOException {
        Fetcher.Opened opened = fetcher.open(Location.of(source));
        Playlist playlist = playlistIn(opened);
        if (playlist != null && playlist.isPlainList()) {
            // A radio's .m3u file, which holds the address of the stream itself.
            opened = fetcher.open(playlist.segments().getFirst().location());
            playlist = playlistIn(opened);
        }
        return playlist != null
                ? Hls.open(fetcher, playlist, pictures)
                : new SingleFile(opened.bytes(), pictures);
    }

    /** Unless it gives null, the bytes have been closed. */
    private static @Nullable Playlist playlistIn(Fetcher.Opened opened) throws IOException {
        boolean media = false;
        try {
            ByteString head = Playlist.upTo(opened.bytes(), 16);
            media = !Playlist.beginsOne(head);
            return media ? null : Playlist.read(opened);
        } finally {
            if (!media) {
                opened.bytes().close();
            }
        }
    }

    /** Bytes that FFmpeg makes sense of by itself. */
    record SingleFile(Bytes bytes, boolean pictures) implements Program {
        @Override
        public double seconds() {
            return Double.NaN;
        }

        @Override
        public List<Feed> from(double seconds) {
            var parts = new ArrayDeque<>(List.of(new Part(bytes, 0, true)));
            return List.of(new Feed(parts::poll, pictures, true));
        }

        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }
}
