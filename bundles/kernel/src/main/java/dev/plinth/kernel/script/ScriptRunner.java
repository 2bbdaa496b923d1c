package dev.plinth.kernel.script;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import dev.plinth.api.inspect.Meter;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.script.ScriptException;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.extension.Usage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One script's thread, from its first job to its last, and the watchdog's hold on it. Thread-safe.
 */
public final class ScriptRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ScriptRunner.class);
    private static final long STACK_BYTES = 64L << 20;
    private static final Duration WATCH_PERIOD = Duration.ofMillis(100);
    private static final Duration TICK_GRACE = Duration.ofSeconds(2);
    private static final Duration EXIT_GRACE = Duration.ofSeconds(1);

    private final String name;
    private final ScriptSurroundings surroundings;
    private final ScriptListener listener;
    private final Mailbox mailbox;
    private final TimeBudget budget;
    private final AtomicBoolean pulsePending = new AtomicBoolean();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile @Nullable ScriptContext context;
    private volatile @Nullable Conversation conversation;
    private volatile boolean finishing;
    private volatile boolean launched;
    private volatile boolean started;
    private volatile boolean stopped;

    public ScriptRunner(String name, ScriptSurroundings surroundings, ScriptListener listener) {
        this.name = name;
        this.surroundings = surroundings;
        this.listener = listener;
        mailbox = new Mailbox(surroundings.queue());
        budget = new TimeBudget(surroundings.limits());
    }

    /** Starts the thread. From now until the script rests, it holds a fixed step's clock. */
    public void start(SceneScript script, Extension<ScriptEngine> engine) {
        launched = true;
        Usage usage = engine.usage();
        usage.enter();
        mailbox.put(() -> open(script, engine.service()));
        Thread.ofPlatform()
                .name("scene " + name)
                .daemon()
                .stackSize(STACK_BYTES)
                .start(
                        () -> {
                            try {
                                run();
                            } finally {
                                usage.leave();
                                ended.complete(null);
                            }
                        });
    }

    /** Tells the script that a frame has passed, which lets it fire timers and begin a tick. */
    public void pulse(double deltaSeconds) {
        if (launched && pulsePending.compareAndSet(false, true)) {
            mailbox.put(
                    () -> {
                        pulsePending.set(false);
                        Conversation talk = requireNonNull(conversation);
                        budget.reset();
                        budget.beginJob(talk.starting());
                        talk.pulse(deltaSeconds);
                    });
        }
    }

    /**
     * Lets the tick in progress end, and then stops. Completes when the thread is gone or given up.
     */
    public CompletionStage<Void> finish() {
        finishing = true;
        if (!started) {
            stop();
        } else {
            Future<?> grace =
                    surroundings
                            .watchdog()
                            .schedule(this::stop, TICK_GRACE.toMillis(), TimeUnit.MILLISECONDS);
            var _ = ended.whenComplete((_, _) -> grace.cancel(false));
            // An empty job, after which the thread sees whether a tick is in progress.
            mailbox.put(() -> {});
        }
        return ended;
    }

    public String sourceMapped(String stack) {
        Conversation talk = conversation;
        return talk == null ? stack : talk.traces().translate(stack);
    }

    /** Stops the script wherever it is. */
    public void stop() {
        stopped = true;
        mailbox.close();
        synchronized (this) {
            ScriptContext open = context;
            if (open != null) {
                open.terminate();
            }
        }
        if (launched) {
            var _ = ended.completeOnTimeout(null, EXIT_GRACE.toMillis(), TimeUnit.MILLISECONDS);
        } else {
            ended.complete(null);
        }
    }

    private void run() {
        Future<?> watch = null;
        try {
            watch =
                    surroundings
                            .watchdog()
                            .scheduleWithFixedDelay(
                                    () -> budget.overrun().ifPresent(this::fail),
                                    0,
                                    WATCH_PERIOD.toMillis(),
                                    TimeUnit.MILLISECONDS);
            for (Mailbox.Job job = mailbox.take(); job != null; job = mailbox.take()) {
                runTimed(job);
                Conversation talk = conversation;
                if (finishing && (talk == null || !talk.ticking())) {
                    break;
                }
            }
        } catch (ScriptException e) {
            fail(String.valueOf(e.getMessage()));
        } catch (Throwable fault) {
            LOG.debug("The script engine failed", fault);
            fail("the script engine failed: " + Faults.describe(fault));
        } finally {
            if (watch != null) {
                watch.cancel(false);
            }
            mailbox.close();
            closeContext();
        }
    }

    private void open(SceneScript script, ScriptEngine engine) throws ScriptException {
        SceneScript.Parts parts = script.split();
        ScriptContext opened =
                engine.open(
                        Prelude.SCRIPT,
                        new Host(),
                        new ScriptLimits(surroundings.limits().heap().bytes()));
        context = opened;
        if (stopped) {
            return;
        }
        var talk = new Conversation(surroundings, listener, mailbox, opened, parts.traces());
        conversation = talk;
        // Only from here, since an engine's first context may take long through no fault of the
        // scene.
        budget.reset();
        budget.beginJob(true);
        try {
            talk.begin(opened, parts.script());
        } catch (ScriptException e) {
            throw new ScriptException(parts.traces().unwrap(String.valueOf(e.getMessage())));
        }
    }

    private void runTimed(Mailbox.Job job) throws ScriptException {
        Conversation talk = conversation;
        if (talk != null) {
            budget.beginJob(talk.starting());
        }
        long start = System.nanoTime();
        job.run();
        budget.endJob();
        talk = conversation;
        if (talk != null) {
            talk.jobEnded(System.nanoTime() - start);
            started = !talk.starting();
            listener.paused(talk.ticking());
        }
    }

    private void fail(String reason) {
        if (!stopped) {
            listener.failed(reason);
            stop();
        }
    }

    private void closeContext() {
        ScriptContext open;
        // Under the lock, so that nothing terminates a context that is being closed.
        synchronized (this) {
            open = context;
            context = null;
        }
        conversation = null;
        if (open != null) {
            open.close();
        }
    }

    private final class Host implements ScriptHost {
        @Override
        public String receive(String message, List<ByteString> attachments) {
            Conversation talk = conversation;
            return talk == null || stopped ? "" : talk.receive(message, attachments);
        }

        @Override
        public void limitExceeded(String reason) {
            fail(reason);
        }

        @Override
        public void heapMeasured(long bytes) {
            Meter.HEAP_BYTES.set(listener.scene(), bytes);
        }
    }
}
