package dev.plinth.network;

import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebStream;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries a response's body from the network thread to its reader. The connection is not read while
 * much is waiting, so a fast server is slowed.
 */
final class BodyPipe extends InputStream {
    private static final int WAITING_BYTES = Limits.MIB;

    /** What a chunk costs beside its bytes, so that tiny ones fill the pipe too. */
    private static final int CHUNK_BYTES = 64;

    /** One read of a compressed body can go this far past the mark before the pause takes hold. */
    private static final int MAX_BYTES = 4 * Limits.MIB;

    private final Duration patience;
    private final CompletableFuture<WebStream> opened = new CompletableFuture<>();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final ArrayDeque<ByteBuffer> chunks = new ArrayDeque<>();
    private @Nullable Channel channel;
    private @Nullable IOException failure;
    private boolean ended;
    private long waiting;

    BodyPipe(Duration patience) {
        this.patience = patience;
    }

    /** Ties the pipe to the request that fills it. Gives the stream once its head is there. */
    CompletableFuture<WebStream> follow(CompletableFuture<WebResponse> request) {
        var _ = closed.thenRun(() -> request.cancel(false));
        var _ = request.whenComplete((_, cause) -> end(cause));
        var _ =
                opened.whenComplete(
                        (_, cause) -> {
                            if (cause != null) {
                                close();
                            }
                        });
        Job.after(
                patience,
                opened,
                () ->
                        opened.completeExceptionally(
                                new IOException("timed out after " + Job.seconds(patience))));
        return opened;
    }

    void begin(WebResponse head, Channel from) {
        synchronized (this) {
            channel = from;
        }
        opened.complete(new WebStream(head, this));
    }

    synchronized void add(ByteBuf bytes) throws IOException {
        if (!bytes.isReadable()) {
            return;
        }
        waiting += bytes.readableBytes() + CHUNK_BYTES;
        if (waiting > MAX_BYTES) {
            throw new IOException(
                    "the response unpacks to more than " + Limits.size(MAX_BYTES) + " at once");
        }
        chunks.add(ByteBuffer.wrap(ByteBufUtil.getBytes(bytes)));
        throttle();
        notifyAll();
    }

    private void end(@Nullable Throwable cause) {
        IOException worded = cause == null ? null : Job.forUser(cause);
        synchronized (this) {
            ended = true;
            failure = worded;
            notifyAll();
        }
        if (worded != null) {
            opened.completeExceptionally(worded);
        }
    }

    private void throttle() {
        if (channel != null && !ended) {
            channel.config().setAutoRead(waiting < WAITING_BYTES);
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (length > 0 && chunks.isEmpty()) {
            if (failure != null) {
                throw failure;
            } else if (ended) {
                return -1;
            }
            await(deadline - System.nanoTime());
        }
        int done = 0;
        while (done < length && !chunks.isEmpty()) {
            ByteBuffer chunk = chunks.getFirst();
            int count = Math.min(length - done, chunk.remaining());
            chunk.get(into, offset + done, count);
            done += count;
            if (!chunk.hasRemaining()) {
                waiting -= chunks.removeFirst().capacity() + CHUNK_BYTES;
            }
        }
        throttle();
        return done;
    }

    @SuppressWarnings("WaitNotInLoop") // The caller's loop tests the condition.
    private void await(long nanos) throws IOException {
        if (nanos <= 0) {
            throw new IOException("the server sent nothing for " + Job.seconds(patience));
        }
        try {
            TimeUnit.NANOSECONDS.timedWait(this, nanos);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("cancelled");
        }
    }

    @Override
    public void close() {
        closed.complete(null);
    }
}
