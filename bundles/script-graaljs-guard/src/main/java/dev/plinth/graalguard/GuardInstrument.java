package dev.plinth.graalguard;

import com.oracle.truffle.api.ContextLocal;
import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;

/** Puts a {@link CallDepthNode} on every function, and serves the {@link Guard}. */
final class GuardInstrument extends TruffleInstrument {
    private final ContextLocal<CallDepthNode.Depth> depth =
            locals.createContextLocal(_ -> new CallDepthNode.Depth());

    private final Set<Thread> counters = ConcurrentHashMap.newKeySet();

    @Override
    protected void onCreate(Env env) {
        var functions =
                SourceSectionFilter.newBuilder()
                        .tagIs(StandardTags.RootTag.class)
                        .includeInternal(false)
                        .build();
        env.getInstrumenter()
                .attachExecutionEventFactory(
                        functions, function -> new CallDepthNode(env, function, depth));
        Guard guard = () -> meter(env, env.getEnteredContext());
        env.registerService(guard);
    }

    /** Truffle refuses to close an engine whose instrument still has a thread. */
    @Override
    protected void onFinalize(Env env) {
        try {
            for (Thread counter : counters) {
                counter.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Guard.HeapMeter meter(Env env, TruffleContext context) {
        return (enough, cancelled) ->
                CompletableFuture.supplyAsync(
                        () -> {
                            // A script that ran on would allocate faster than it can be counted.
                            Future<Void> pause = context.pause();
                            try {
                                return env.calculateContextHeapSize(context, enough, cancelled);
                            } finally {
                                context.resume(pause);
                            }
                        },
                        count -> start(env.createSystemThread(count)));
    }

    private synchronized void start(Thread counter) {
        counters.removeIf(thread -> !thread.isAlive());
        counter.setDaemon(true);
        counter.start();
        counters.add(counter);
    }
}
