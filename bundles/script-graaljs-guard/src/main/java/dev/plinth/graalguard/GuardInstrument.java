package dev.plinth.graalguard;

import com.oracle.truffle.api.ContextLocal;
import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import java.util.concurrent.Future;

/** Puts a {@link CallDepthNode} on every function, and serves the {@link Guard}. */
final class GuardInstrument extends TruffleInstrument {
    private final ContextLocal<CallDepthNode.Depth> depth = locals.createContextLocal(_ -> new CallDepthNode.Depth());

    @Override
    protected void onCreate(Env env) {
        var functions = SourceSectionFilter.newBuilder().tagIs(StandardTags.RootTag.class).includeInternal(false).build();
        env.getInstrumenter().attachExecutionEventFactory(functions, function -> new CallDepthNode(env, function, depth));
        Guard guard = () -> meter(env, env.getEnteredContext());
        env.registerService(guard);
    }

    private static Guard.HeapMeter meter(Env env, TruffleContext context) {
        return (enough, cancelled) -> {
            // A script that ran on would allocate faster than it can be weighed.
            Future<Void> pause = context.pause();
            try {
                return env.calculateContextHeapSize(context, enough, cancelled);
            } finally {
                context.resume(pause);
            }
        };
    }
}
