package dev.plinth.kernel.script;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.script.Script;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptException;
import dev.plinth.kernel.extension.ExportedModule;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.settings.Limit;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The kernel's half of the talk with one prelude: starts the script, ticks it, and acts on what it
 * sends. src/main/ts/host.ts is the other half. Script thread only.
 */
final class Conversation {
    private static final long LONGEST_COUNTED_GAP = TimeUnit.SECONDS.toNanos(1);

    private final ScriptSurroundings surroundings;
    private final EngineClock clock;
    private final ScriptListener listener;
    private final Mailbox mailbox;
    private final Outbox outbox;
    private final ModuleCalls calls;
    private final StackTraces traces;
    private final Timers timers = new Timers();

    /** Weak, since a script that no longer pulses must not pin the bundles of its time. */
    private WeakReference<Extensions> extensionsSeen = new WeakReference<>(null);

    private Stage stage = Stage.STARTING;
    private double turnSeconds;
    private boolean tickPermitted;
    private boolean tickEnded;
    private long lastTickNanos = -1;
    private long tickJobNanos;
    private long lastPulseNanos = System.nanoTime();
    private long stalledRealNanos;
    private double stalledEngineSeconds;

    private enum Stage {
        STARTING,
        TICKING,
        RESTING
    }

    Conversation(
            ScriptSurroundings surroundings,
            ScriptListener listener,
            Mailbox mailbox,
            ScriptContext context,
            StackTraces traces) {
        this.surroundings = surroundings;
        this.clock = surroundings.clock();
        this.listener = listener;
        this.mailbox = mailbox;
        this.outbox = new Outbox(context, clock);
        this.calls = new ModuleCalls(surroundings, listener, mailbox, outbox);
        this.traces = traces;
    }

    void begin(ScriptContext context, Script scene) throws ScriptException {
        extensionsSeen = new WeakReference<>(surroundings.registry().current());
        outbox.send("setup", clock.virtual());
        for (ExportedModule module : surroundings.registry().current().modules()) {
            for (String source : module.globals()) {
                context.load(Prelude.commonJs(Prelude.NAME_PREFIX + module.name(), source));
            }
        }
        context.load(scene);
        outbox.send("start");
    }

    boolean starting() {
        return stage == Stage.STARTING;
    }

    StackTraces traces() {
        return traces;
    }

    boolean ticking() {
        return stage == Stage.TICKING;
    }

    /** A frame has passed. */
    void pulse(double deltaSeconds) throws ScriptException {
        watchForStall(deltaSeconds);
        turnSeconds = deltaSeconds;
        tellOfSwap();
        calls.beginFrame();
        for (long id : timers.takeDue(clock.millis())) {
            outbox.send("fire", id);
        }
        tickPermitted = true;
        tickIfPermitted();
    }

    private void tellOfSwap() throws ScriptException {
        Extensions now = surroundings.registry().current();
        if (!extensionsSeen.refersTo(now)) {
            extensionsSeen = new WeakReference<>(now);
            outbox.send("swapped");
        }
    }

    /** Both clocks must agree, since a fixed step may run far faster or slower than real time. */
    private void watchForStall(double deltaSeconds) {
        long now = System.nanoTime();
        // A long gap between pulses was a suspension, which is no fault of the script.
        stalledRealNanos += Math.min(now - lastPulseNanos, LONGEST_COUNTED_GAP);
        stalledEngineSeconds += deltaSeconds;
        lastPulseNanos = now;
        Limit limit = surroundings.limits().stall();
        if (stage != Stage.RESTING
                && stalledRealNanos > limit.nanos()
                && stalledEngineSeconds > limit.amount()) {
            listener.failed(
                    (starting() ? "onStart" : "onUpdate")
                            + " has waited longer than the limit of "
                            + limit);
        }
    }

    private void tickIfPermitted() throws ScriptException {
        if (stage == Stage.RESTING && tickPermitted && listener.mayTick()) {
            long now = clock.nanos();
            double delta = lastTickNanos < 0 ? 0 : clock.delta(lastTickNanos, now, turnSeconds);
            lastTickNanos = now;
            stage = Stage.TICKING;
            tickPermitted = false;
            stalledRealNanos = 0;
            stalledEngineSeconds = 0;
            outbox.send("tick", delta);
        }
    }

    /** Books a job's time. A tick is reported here, once the job that ended it is over. */
    void jobEnded(long nanos) {
        tickJobNanos += nanos;
        if (tickEnded) {
            long scriptNanos = outbox.takeScriptNanos();
            if (ticking()) {
                listener.ticked(scriptNanos, tickJobNanos - scriptNanos);
            } else {
                listener.started();
            }
            tickJobNanos = 0;
            tickEnded = false;
            stage = Stage.RESTING;
            // In real time a tick may begin between pulses; in lockstep that would be two in a
            // step.
            if (!clock.virtual()) {
                mailbox.put(this::tickIfPermitted);
            }
        }
    }

    /** Answers with JSON, {@code {value}} or {@code {error}}, or with nothing. */
    String receive(String json, List<ByteString> attachments) {
        long start = System.nanoTime();
        try {
            long bytes = json.length();
            for (ByteString attachment : attachments) {
                bytes += attachment.size();
            }
            Object value = act((List<?>) requireNonNull(PlainJson.read(json, attachments)), bytes);
            return value == null ? "" : PlainJson.write(Map.of("value", value), new ArrayList<>());
        } catch (Rejection e) {
            return refusal(String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            // A script can garble the prelude's messages by redefining toJSON, or nest them too
            // deeply.
            return refusal(
                    "the engine cannot read this message: it is malformed, too long or too deeply nested");
        } finally {
            outbox.discount(System.nanoTime() - start);
        }
    }

    private static String refusal(String reason) {
        return PlainJson.write(Map.of("error", reason), List.of());
    }

    private @Nullable Object act(List<?> message, long bytes) {
        switch (text(message, 0)) {
            case "require" -> {
                return ModuleStubs.describe(text(message, 1), surroundings.registry().current());
            }
            case "now" -> {
                return clock.nanos() / 1e6;
            }
            case "call" ->
                    calls.ask(
                            new ModuleCalls.Call(
                                    number(message, 1),
                                    text(message, 2),
                                    text(message, 3),
                                    message.get(4),
                                    bytes,
                                    System.nanoTime()));
            case "immediate" -> calls.ask(new ModuleCalls.Immediate(number(message, 1)));
            case "timer" -> {
                if (!timers.set(
                        number(message, 1),
                        clock.millis(),
                        number(message, 2),
                        (Boolean) message.get(3))) {
                    throw new Rejection("a scene may have " + Timers.MAX + " timers at most");
                }
            }
            case "cancel" -> timers.cancel(number(message, 1));
            case "log" -> log(SceneLog.Kind.CONSOLE_LOG, text(message, 1));
            case "warn" -> log(SceneLog.Kind.CONSOLE_WARNING, text(message, 1));
            case "error" -> log(SceneLog.Kind.CONSOLE_ERROR, text(message, 1));
            case "unhandled" ->
                    log(SceneLog.Kind.ENGINE_WARNING, "Unhandled rejection: " + text(message, 1));
            case "threw" -> listener.scriptError(traces.translate(text(message, 1)));
            case "stumbled" -> listener.stumbled(traces.translate(text(message, 1)));
            case "fatal" -> listener.failed(traces.translate(text(message, 1)));
            case "done" -> tickEnded = stage != Stage.RESTING;
            default -> throw new IllegalArgumentException();
        }
        return null;
    }

    private void log(SceneLog.Kind kind, String text) {
        listener.log(kind, () -> traces.translate(text));
    }

    private static String text(List<?> message, int index) {
        return (String) requireNonNull(message.get(index));
    }

    private static long number(List<?> message, int index) {
        return ((Number) message.get(index)).longValue();
    }
}
