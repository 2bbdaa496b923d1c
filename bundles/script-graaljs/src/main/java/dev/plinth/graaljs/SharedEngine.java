package dev.plinth.graaljs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import dev.plinth.graalguard.Guard;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one Graal engine, through which scenes share parsed and compiled code. It closes when its
 * maker and every context have released it, so a swap waits for no script.
 */
final class SharedEngine {
    private static final Logger LOG = LoggerFactory.getLogger(SharedEngine.class);

    /** Buffers are how bytes get in. Every context of an engine must have the same policy. */
    private static final HostAccess BUFFERS_ONLY =
            HostAccess.newBuilder(HostAccess.NONE).allowBufferAccess(true).build();

    /** Built-ins that would reach the host, or block the script's thread. */
    private static final List<String> WITHHELD =
            List.of(
                    "load",
                    "print",
                    "console",
                    "polyglot-builtin",
                    "java-package-globals",
                    "global-arguments",
                    "shared-array-buffer",
                    "atomics");

    /** V8's, so that a string fits both engines or neither. */
    private static final long LONGEST_STRING = (1 << 29) - 24;

    private static final long LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final Engine engine = newEngine();
    private final Guard guard =
            Objects.requireNonNull(
                            engine.getInstruments().get(Guard.ID),
                            "script-graaljs-guard is not on the class path")
                    .lookup(Guard.class);
    private final Source bridge = readBridge();
    private final HeapWatch heapWatch = new HeapWatch(compiles());
    private final AtomicInteger users = new AtomicInteger(1);

    SharedEngine() {
        if (!compiles()) {
            LOG.warn(
                    "GraalJS has no compiler on this JVM: scenes are interpreted, and script.heap-mib is not enforced");
        }
    }

    Context newContext(ScriptLimits limits) {
        var builder =
                Context.newBuilder("js")
                        .engine(engine)
                        .allowExperimentalOptions(true)
                        .allowHostAccess(BUFFERS_ONLY)
                        .option("js.unhandled-rejections", "handler")
                        // One allocation can be over before the heap watch looks.
                        .option(
                                "js.max-typed-array-length",
                                String.valueOf(Math.min(limits.heapBytes(), LONGEST_ARRAY)))
                        .option(
                                "js.string-length-limit",
                                String.valueOf(Math.min(limits.heapBytes(), LONGEST_STRING)));
        WITHHELD.forEach(name -> builder.option("js." + name, "false"));
        return builder.build();
    }

    /** Loads the classes that every context needs. */
    void rehearse(ScriptLimits limits) {
        try (Context context = newContext(limits)) {
            context.eval(bridge);
        }
    }

    /**
     * Evaluates to a function of the prelude and the host, which gives a context's entry points.
     */
    Source bridge() {
        return bridge;
    }

    /** Holds the context, whose script runs on this thread, to its heap limit. */
    HeapWatch.Watched watchHeap(Context context, ScriptHost host, ScriptLimits limits) {
        context.enter();
        try {
            return heapWatch.watch(guard.meterEnteredContext(), host, limits);
        } finally {
            context.leave();
        }
    }

    SharedEngine retain() {
        users.incrementAndGet();
        return this;
    }

    void release() {
        if (users.decrementAndGet() == 0) {
            heapWatch.close();
            engine.close(true);
        }
    }

    private static Engine newEngine() {
        try {
            // At the default threshold, compiling code that only starts a scene delays its first
            // tick.
            return engineBuilder()
                    .option("engine.Mode", "latency")
                    .option("engine.FirstTierCompilationThreshold", "3000")
                    .build();
        } catch (IllegalArgumentException noSuchOption) {
            return engineBuilder().build();
        }
    }

    private static Engine.Builder engineBuilder() {
        return Engine.newBuilder("js")
                .allowExperimentalOptions(true)
                .in(InputStream.nullInputStream())
                .out(System.err)
                .option("engine.WarnInterpreterOnly", "false");
    }

    boolean compiles() {
        return !engine.getImplementationName().equals("Interpreted");
    }

    private static Source readBridge() {
        try (InputStream in = SharedEngine.class.getResourceAsStream("/script.js")) {
            String module = new String(in.readAllBytes(), UTF_8);
            return Source.newBuilder(
                            "js",
                            "(module => {'use strict';"
                                    + module
                                    + "\nreturn module.exports.connect })({})",
                            "plinth:bridge")
                    .internal(true)
                    .buildLiteral();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
