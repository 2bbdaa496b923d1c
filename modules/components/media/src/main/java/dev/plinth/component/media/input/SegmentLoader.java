package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.net.RefusedException;
import dev.plinth.component.media.input.Playlist.Header;
import dev.plinth.component.media.input.Playlist.Segment;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Fetches and decrypts a playlist's segments in order, and waits for those of a live one. */
final class SegmentLoader {
    private static final int MAX_SEGMENT_BYTES = 32 << 20;
    private static final int KEY_BYTES = 16;

    /** RFC 8216 has a client start no nearer to the end of a live playlist. */
    private static final int LIVE_SEGMENTS = 3;

    private static final int FRUITLESS_RELOADS = 8;
    private static final int TRIES = 3;
    private static final Duration PAUSE = Duration.ofMillis(250);

    /** How many of a live playlist's segments in a row may be passed over. */
    private static final int MAX_SKIPPED = 2;

    private interface Request<T> {
        T send() throws IOException;
    }

    /** A fresh one has its header before it, and needs a demuxer of its own. */
    record Loaded(ByteString bytes, double start, boolean fresh) {}

    private final Fetcher fetcher;
    private Playlist playlist;
    private long sequence;
    private double start;
    private @Nullable Segment last;
    private @Nullable Location keyLocation;
    private byte[] keyBytes = {};

    SegmentLoader(Fetcher fetcher, Playlist playlist, double from) {
        this.fetcher = fetcher;
        this.playlist = playlist;
        List<Segment> all = playlist.segments();
        int first = playlist.ended() ? 0 : liveStart(all);
        while (playlist.ended()
                && first < all.size() - 1
                && start + all.get(first).seconds() <= from) {
            start += all.get(first++).seconds();
        }
        sequence = all.isEmpty() ? 0 : all.get(first).sequence();
    }

    private static int liveStart(List<Segment> all) {
        return Math.max(0, all.size() - LIVE_SEGMENTS);
    }

    /** Empty at the end. */
    Optional<Loaded> load() throws IOException, InterruptedException {
        for (int skipped = 0; ; skipped++) {
            Segment segment = awaitNext();
            if (segment == null) {
                return Optional.empty();
            }
            try {
                return Optional.of(load(segment));
            } catch (IOException e) {
                if (playlist.ended() || skipped == MAX_SKIPPED || isFinal(e)) {
                    throw e;
                }
                sequence = segment.sequence() + 1;
            }
        }
    }

    private Loaded load(Segment segment) throws IOException, InterruptedException {
        boolean fresh =
                last == null
                        || segment.isBreak()
                        || segment.sequence() != last.sequence() + 1
                        || !Objects.equals(segment.header(), last.header());
        Header header = segment.header();
        ByteString bytes =
                fresh && header != null
                        ? read(header.location(), header.range(), header.key(), segment)
                        : ByteString.EMPTY;
        bytes = bytes.concat(read(segment.location(), segment.range(), segment.key(), segment));
        var loaded = new Loaded(bytes, start, fresh);
        last = segment;
        sequence = segment.sequence() + 1;
        start += segment.seconds();
        return loaded;
    }

    private @Nullable Segment awaitNext() throws IOException, InterruptedException {
        for (int reloads = 0; reloads <= FRUITLESS_RELOADS; reloads++) {
            List<Segment> all = playlist.segments();
            long index = all.isEmpty() ? 0 : Math.max(0, sequence - all.getFirst().sequence());
            if (index < all.size()) {
                return all.get((int) index);
            } else if (playlist.ended()) {
                return null;
            } else if (reloads > 0) {
                Thread.sleep(
                        Duration.ofMillis(
                                Math.clamp(Math.round(playlist.targetSeconds() * 500), 100, 5000)));
            }
            reload();
        }
        throw new IOException("its live playlist has stopped growing");
    }

    /** A cache may serve a list that is a little old. One much older is of a restarted stream. */
    private void reload() throws IOException, InterruptedException {
        playlist = patiently(() -> Playlist.fetch(fetcher, playlist.location()));
        List<Segment> all = playlist.segments();
        if (!all.isEmpty() && sequence - all.getLast().sequence() > all.size() + LIVE_SEGMENTS) {
            sequence = all.get(liveStart(all)).sequence();
        }
    }

    private static <T> T patiently(Request<T> request) throws IOException, InterruptedException {
        for (int tried = 1; ; tried++) {
            try {
                return request.send();
            } catch (IOException e) {
                if (tried == TRIES || isFinal(e)) {
                    throw e;
                }
                Thread.sleep(PAUSE.multipliedBy(tried));
            }
        }
    }

    private static boolean isFinal(IOException failure) {
        return failure instanceof RefusedException || Thread.currentThread().isInterrupted();
    }

    private ByteString read(
            Location location, Fetcher.Range range, Playlist.@Nullable Key key, Segment segment)
            throws IOException, InterruptedException {
        ByteString bytes = patiently(() -> fetcher.read(location, range, MAX_SEGMENT_BYTES));
        if (key == null) {
            return bytes;
        }
        if (!key.location().equals(keyLocation)) {
            keyBytes =
                    patiently(() -> fetcher.read(key.location(), Fetcher.Range.WHOLE, KEY_BYTES))
                            .toByteArray();
            keyLocation = key.location();
        }
        BigInteger number =
                Objects.requireNonNullElse(key.vector(), BigInteger.valueOf(segment.sequence()));
        byte[] vector =
                ByteBuffer.allocate(KEY_BYTES)
                        .putLong(number.shiftRight(Long.SIZE).longValue())
                        .putLong(number.longValue())
                        .array();
        try {
            var cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    new SecretKeySpec(keyBytes, "AES"),
                    new IvParameterSpec(vector));
            return UnsafeByteOperations.unsafeWrap(cipher.doFinal(bytes.toByteArray()));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException("its key does not decrypt it", e);
        }
    }
}
