package dev.plinth.server;

import dev.plinth.api.net.WebResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * One scene's unfinished storage requests. Those for one key go one after another, so that a value
 * that is saved twice without waiting ends as the later one. Thread-safe.
 */
final class StorageQueue {
    /** The engine's client serves every tenant, so one may use only a few of its connections. */
    private static final int AT_ONCE = 4;

    private static final int MAX_WAITING = 256;
    private static final long MAX_WAITING_BYTES = 32 << 20;

    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final Map<String, CompletableFuture<?>> lastOfKey = new HashMap<>();
    private int waiting;
    private long waitingBytes;

    synchronized CompletionStage<WebResponse> add(
            String key, int bytes, Supplier<CompletionStage<WebResponse>> exchange) {
        if (waiting == MAX_WAITING || waitingBytes + bytes > MAX_WAITING_BYTES) {
            return CompletableFuture.failedStage(
                    new IOException(
                            "the limit of %d unfinished storage requests, or %d MiB, is reached"
                                    .formatted(MAX_WAITING, MAX_WAITING_BYTES >> 20)));
        }
        waiting++;
        waitingBytes += bytes;
        CompletableFuture<WebResponse> answer =
                lastOfKey
                        .getOrDefault(key, CompletableFuture.completedFuture(null))
                        .handle((_, _) -> key)
                        .thenRunAsync(turns::acquireUninterruptibly, Thread::startVirtualThread)
                        .thenCompose(_ -> exchange.get());
        lastOfKey.put(key, answer);
        return answer.whenComplete((_, _) -> finished(key, bytes, answer));
    }

    private synchronized void finished(String key, int bytes, CompletableFuture<?> answer) {
        turns.release();
        lastOfKey.remove(key, answer);
        waiting--;
        waitingBytes -= bytes;
    }
}
