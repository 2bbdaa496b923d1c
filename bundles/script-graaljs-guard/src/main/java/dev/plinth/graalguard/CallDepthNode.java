package dev.plinth.graalguard;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.ContextLocal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.EventContext;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.TruffleInstrument.Env;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Throws JavaScript's RangeError well before the thread's stack is full. A real StackOverflowError
 * can strike in a class initialiser, which breaks that class for every scene, and a script that
 * catches one at the brink of the stack leaves no room to cancel it.
 */
final class CallDepthNode extends ExecutionEventNode {
    /**
     * In Java frames of the interpreter. Calls through built-ins, the largest, then fill 44 MiB of
     * the 64.
     */
    private static final int LIMIT = 120_000;

    /** Room for making the error, which runs whatever the script has put in RangeError's place. */
    private static final int RESERVE = 1_000;

    /** The Java frames between a call and the callee's tree. */
    private static final int CALL_FRAMES = 12;

    private static final String MESSAGE = "Maximum call stack size exceeded";

    private final Env env;
    private final ContextLocal<Depth> depths;
    private final int frames;

    /** How much of its stack a context uses. */
    static final class Depth {
        private int frames;
        private boolean overflowing;
    }

    CallDepthNode(Env env, EventContext function, ContextLocal<Depth> depths) {
        this.env = env;
        this.depths = depths;
        this.frames = CALL_FRAMES + height(function.getInstrumentedNode());
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
        Depth depth = depths.get();
        depth.frames += frames;
        if (depth.frames > LIMIT) {
            CompilerDirectives.transferToInterpreter();
            overflow(depth);
        }
    }

    @Override
    protected void onReturnValue(VirtualFrame frame, Object result) {
        depths.get().frames -= frames;
    }

    /** Truffle also calls this when {@link #onEnter} throws. */
    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
        depths.get().frames -= frames;
    }

    @CompilerDirectives.TruffleBoundary
    private void overflow(Depth depth) {
        if (depth.overflowing) {
            if (depth.frames > LIMIT + RESERVE) {
                env.getEnteredContext().closeResourceExhausted(this, MESSAGE);
            }
            return;
        }
        depth.overflowing = true;
        try {
            env.parse(
                            Source.newBuilder(
                                            "js",
                                            "throw new RangeError('" + MESSAGE + "')",
                                            "overflow")
                                    .internal(true)
                                    .build())
                    .call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            depth.overflowing = false;
        }
    }

    /** The interpreter takes about one Java frame for each level of a function's tree. */
    private static int height(Node node) {
        int below = 0;
        for (Node child : node.getChildren()) {
            below = Math.max(below, height(child));
        }
        return below + 1;
    }
}
