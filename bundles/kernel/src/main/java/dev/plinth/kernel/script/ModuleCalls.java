package dev.plinth.kernel.script;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.engine.Failures;
import dev.plinth.api.inspect.Meter;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.script.ScriptException;
import dev.plinth.kernel.extension.ExportedModule;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Origin;
import dev.plinth.kernel.extension.Usage;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One script's calls to modules, and its immediates. Both start in the order asked, and only so
 * many in a frame: a chain of them would otherwise never let a fixed step end. Script thread only.
 */
final class ModuleCalls {
    private static final int PER_FRAME = 1000;
    private static final int MAX_UNANSWERED = 10_000;
    private static final long MAX_UNANSWERED_BYTES = 64L << 20;
    private static final Duration SWAP_PATIENCE = Duration.ofSeconds(2);

    private final ScriptSurroundings surroundings;
    private final ScriptListener listener;
    private final Mailbox mailbox;
    private final Outbox outbox;
    private final AnswerBacklog backlog;
    private final ArrayDeque<Request> waiting = new ArrayDeque<>();
    private int budget = PER_FRAME;
    private int unanswered;
    private long unansweredBytes;
    private boolean awaitingSwap;

    sealed interface Request {}

    record Call(
            long id,
            String module,
            String method,
            @Nullable Object argument,
            long bytes,
            long askedNanos)
            implements Request {
        String name() {
            return module + "." + method;
        }
    }

    record Immediate(long id) implements Request {}

    ModuleCalls(
            ScriptSurroundings surroundings,
            ScriptListener listener,
            Mailbox mailbox,
            Outbox outbox) {
        this.surroundings = surroundings;
        this.listener = listener;
        this.mailbox = mailbox;
        this.outbox = outbox;
        backlog = new AnswerBacklog(surroundings.limits().heap(), listener);
    }

    void ask(Request request) {
        long bytes = request instanceof Call call ? call.bytes() : 0;
        if (++unanswered > MAX_UNANSWERED) {
            listener.failed(
                    "it has more than the limit of "
                            + MAX_UNANSWERED
                            + " unanswered module calls and immediates");
        } else if (unansweredBytes > MAX_UNANSWERED_BYTES) {
            listener.failed(
                    "its unanswered module calls carry more than the limit of "
                            + (MAX_UNANSWERED_BYTES >> 20)
                            + " MiB");
        } else {
            unansweredBytes += bytes;
            waiting.add(request);
            startWaiting();
        }
    }

    void beginFrame() {
        budget = PER_FRAME;
        startWaiting();
    }

    private void startWaiting() {
        while (budget > 0 && !awaitingSwap && !waiting.isEmpty()) {
            if (waiting.element() instanceof Call call && waitsForSwap(call)) {
                return;
            }
            budget--;
            switch (waiting.remove()) {
                case Call call -> start(call);
                case Immediate immediate ->
                        mailbox.put(
                                () -> {
                                    unanswered--;
                                    outbox.send("fire", immediate.id());
                                });
            }
        }
    }

    private boolean waitsForSwap(Call call) {
        long patience = SWAP_PATIENCE.toNanos() - (System.nanoTime() - call.askedNanos());
        Optional<CompletionStage<Void>> swap = surroundings.registry().swapOf(call.module());
        if (swap.isEmpty() || patience <= 0) {
            return false;
        }
        awaitingSwap = true;
        var _ =
                swap.get()
                        .toCompletableFuture()
                        .copy()
                        .orTimeout(patience, TimeUnit.NANOSECONDS)
                        .whenComplete(
                                (_, _) ->
                                        mailbox.put(
                                                () -> {
                                                    awaitingSwap = false;
                                                    startWaiting();
                                                }));
        return true;
    }

    private void start(Call call) {
        boolean overdue = System.nanoTime() - call.askedNanos() >= SWAP_PATIENCE.toNanos();
        if (overdue && surroundings.registry().swapOf(call.module()).isPresent()) {
            refuse(
                    call,
                    "~system/%s is being swapped, and no successor came within %d s"
                            .formatted(call.module(), SWAP_PATIENCE.toSeconds()));
            return;
        }
        Optional<Extension<ExportedModule>> module =
                surroundings.registry().current().module(call.module());
        ExportedModule.Method method =
                module.map(found -> found.service().methods().get(call.method())).orElse(null);
        if (module.isEmpty()) {
            refuse(call, "no installed bundle provides ~system/" + call.module());
        } else if (method == null) {
            refuse(
                    call,
                    "%s does not provide %s"
                            .formatted(module.get().origin().bundle(), call.name()));
        } else {
            invoke(call, method, module.get().origin(), module.get().usage());
        }
    }

    private void invoke(Call call, ExportedModule.Method method, Origin origin, Usage usage) {
        Consumer<Mailbox.Job> deliver =
                method.holdsClock() && surroundings.clock().virtual()
                        ? mailbox.reserve()
                        : mailbox::put;
        usage.enter();
        long timer = usage.startTimer();
        CompletionStage<?> answer;
        try {
            answer =
                    requireNonNull(
                            method.body().apply(listener.scene(), request(call, method)),
                            "the handler returned no stage");
        } catch (Throwable failure) {
            answer = CompletableFuture.failedStage(failure);
        }
        usage.stopTimer(timer);
        var _ =
                answer.whenComplete(
                        (value, failure) -> {
                            usage.leave();
                            long bytes = AnswerBacklog.sizeOf(value);
                            if (backlog.add(bytes)) {
                                deliver.accept(
                                        () -> {
                                            backlog.remove(bytes);
                                            answer(call, origin, value, failure);
                                        });
                            }
                        });
    }

    private static Object request(Call call, ExportedModule.Method method) {
        try {
            return ProtoData.request(method.request(), call.argument());
        } catch (Rejection wrongType) {
            throw new Rejection(call.name() + ": " + wrongType.getMessage());
        }
    }

    private void refuse(Call call, String reason) {
        mailbox.put(() -> send(call, outbox.write("reject", call.id(), reason)));
    }

    private void answer(
            Call call, Origin origin, @Nullable Object value, @Nullable Throwable failure)
            throws ScriptException {
        Outbox.Letter letter;
        try {
            // Scripts destructure answers, so none is ever undefined.
            letter =
                    failure == null
                            ? outbox.write("resolve", call.id(), value == null ? Map.of() : value)
                            : rejection(call, origin, Failures.unwrap(failure));
        } catch (RuntimeException unwritable) {
            letter = rejection(call, origin, unwritable);
        }
        send(call, letter);
    }

    private Outbox.Letter rejection(Call call, Origin origin, Throwable failure) {
        if (failure instanceof Rejection) {
            return outbox.write("reject", call.id(), failure.getMessage());
        }
        listener.moduleFault(origin, call.name(), failure);
        // The fault's own text may tell of the machine, which is none of the script's business.
        return outbox.write("reject", call.id(), call.name() + " failed in " + origin.bundle());
    }

    private void send(Call call, Outbox.Letter letter) throws ScriptException {
        unanswered--;
        unansweredBytes -= call.bytes();
        Meter.ANSWERS.add(listener.scene(), 1);
        outbox.send(letter);
    }
}
