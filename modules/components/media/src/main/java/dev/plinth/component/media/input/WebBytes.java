package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file or an endless stream on the web, read as it arrives. The latest bytes are remembered, so
 * that a demuxer's steps back, and the next lap of a short loop, cost no request.
 */
final class WebBytes implements Bytes {
    private static final int CHUNK_BYTES = 64 << 10;
    private static final int REMEMBERED_BYTES = 16 << 20;
    private static final int REMEMBERED_CHUNKS = 8192;

    /** Reading on for this far is quicker than asking anew. */
    private static final int SHORT_LEAP = 512 << 10;

    /** How much is read in vain to reach a position, from a server that ignores ranges. */
    private static final int MAX_SKIP = 64 << 20;

    private static final Pattern CONTENT_RANGE =
            Pattern.compile("(?i)bytes (\\d{1,18})-\\d+/(?:(\\d{1,18})|\\*)");

    private final Fetcher fetcher;
    private final Location.Web location;
    private final long size;
    private final boolean takesRanges;
    private final byte[] scratch = new byte[CHUNK_BYTES];
    private final TreeMap<Long, ByteString> chunks = new TreeMap<>();
    private final ArrayDeque<Long> oldestFirst = new ArrayDeque<>();
    private long remembered;
    private @Nullable WebStream stream;
    private long streamAt;

    WebBytes(Fetcher fetcher, Location.Web location, WebStream first) {
        this.fetcher = fetcher;
        this.location = location;
        stream = first;
        takesRanges = first.head().status() == Fetcher.PARTIAL_CONTENT;
        size = sizeOf(first.head());
    }

    /** Some radios state a huge length, whose end a demuxer would wait for. */
    private static long sizeOf(WebResponse head) {
        Matcher range = CONTENT_RANGE.matcher(head.headers().getOrDefault("content-range", ""));
        if (head.status() == Fetcher.PARTIAL_CONTENT) {
            return range.matches() && range.group(2) != null
                    ? Long.parseLong(range.group(2))
                    : UNKNOWN;
        }
        String length = head.headers().getOrDefault("content-length", "");
        return length.matches("\\d{1,18}") && Long.parseLong(length) <= MAX_SKIP
                ? Long.parseLong(length)
                : UNKNOWN;
    }

    /** Brings a new stream to the position that was asked for. */
    static void skipTo(WebStream stream, long position) throws IOException {
        Matcher range =
                CONTENT_RANGE.matcher(stream.head().headers().getOrDefault("content-range", ""));
        long skip = position - (range.matches() ? Long.parseLong(range.group(1)) : 0);
        if (skip < 0 || skip > MAX_SKIP) {
            throw new RefusedException("the server does not send the range that it is asked for");
        }
        stream.body().skipNBytes(skip);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public ByteString read(long position, int count) throws IOException {
        while (size == UNKNOWN || position < size) {
            Map.Entry<Long, ByteString> chunk = chunks.floorEntry(position);
            if (chunk != null && position - chunk.getKey() < chunk.getValue().size()) {
                return Bytes.of(chunk.getValue()).read(position - chunk.getKey(), count);
            }
            if (!pullWithSecondTry(position)) {
                break;
            }
        }
        return ByteString.EMPTY;
    }

    /** Servers drop the connection of a paused player, and some send a range in parts. */
    private boolean pullWithSecondTry(long position) throws IOException {
        try {
            return pull(position);
        } catch (RefusedException | InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            if (size == UNKNOWN) {
                throw e;
            }
            close();
            return pull(position);
        }
    }

    /** Reads a chunk at this position or on the way to it, unless the bytes have ended. */
    private boolean pull(long position) throws IOException {
        WebStream current = stream;
        if (current == null
                || position < streamAt
                || (takesRanges && position - streamAt > SHORT_LEAP)) {
            close();
            current = fetcher.get(location, new Fetcher.Range(position, UNKNOWN));
            stream = current;
            skipTo(current, position);
            streamAt = position;
        }
        int count = current.body().read(scratch);
        if (count < 0 && size != UNKNOWN) {
            throw new EOFException("the server sent less than the whole file");
        } else if (count > 0) {
            remember(ByteString.copyFrom(scratch, 0, count));
        }
        return count >= 0;
    }

    /** It replaces the chunks that begin inside it, which would hide its end from a look-up. */
    private void remember(ByteString chunk) {
        Map<Long, ByteString> covered = chunks.subMap(streamAt, streamAt + chunk.size());
        covered.values().forEach(old -> remembered -= old.size());
        if (!covered.isEmpty()) {
            oldestFirst.removeAll(covered.keySet());
            covered.clear();
        }
        chunks.put(streamAt, chunk);
        oldestFirst.add(streamAt);
        streamAt += chunk.size();
        remembered += chunk.size();
        while (remembered > REMEMBERED_BYTES || oldestFirst.size() > REMEMBERED_CHUNKS) {
            ByteString oldest = chunks.remove(oldestFirst.remove());
            remembered -= oldest == null ? 0 : oldest.size();
        }
    }

    @Override
    public void close() throws IOException {
        if (stream != null) {
            stream.close();
            stream = null;
        }
    }
}
