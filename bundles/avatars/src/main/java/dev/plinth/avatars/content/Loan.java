package dev.plinth.avatars.content;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Something that is being loaded, and stays in memory until this is closed. Frame thread only. */
public final class Loan<T> implements AutoCloseable {
    private final Hold hold;
    private final CompletableFuture<Optional<T>> result;

    Loan(Hold hold, CompletableFuture<Optional<T>> result) {
        this.hold = hold;
        this.result = result;
    }

    static <T> Loan<T> of(Optional<T> value) {
        return new Loan<>(new Hold(), CompletableFuture.completedFuture(value));
    }

    public boolean done() {
        return result.isDone();
    }

    /** Empty while it loads, and if it cannot be had. */
    public Optional<T> value() {
        return result.getNow(Optional.empty());
    }

    /** Whether a download failed, so that asking again may give more. */
    public boolean incomplete() {
        return hold.incomplete;
    }

    @Override
    public void close() {
        hold.close();
    }
}
