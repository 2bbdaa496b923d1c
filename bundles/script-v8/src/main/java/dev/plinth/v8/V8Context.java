package dev.plinth.v8;

import com.caoccao.javet.exceptions.BaseJavetScriptingException;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.exceptions.JavetScriptingError;
import com.caoccao.javet.interop.V8Runtime;
import com.caoccao.javet.interop.callback.IJavetDirectCallable.NoThisAndResult;
import com.caoccao.javet.interop.callback.JavetCallbackContext;
import com.caoccao.javet.interop.callback.JavetCallbackType;
import com.caoccao.javet.utils.JavetResourceUtils;
import com.caoccao.javet.values.V8Value;
import com.caoccao.javet.values.reference.V8ValueArrayBuffer;
import com.caoccao.javet.values.reference.V8ValueFunction;
import com.caoccao.javet.values.reference.V8ValueObject;
import com.google.protobuf.ByteString;
import dev.plinth.api.script.Script;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptException;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One scene's isolate. V8 itself drains the promise jobs as the outermost call returns. */
final class V8Context implements ScriptContext {
    private static final Logger LOG = LoggerFactory.getLogger(V8Context.class);
    private static final String STOPPED = "The script was stopped";

    private final V8Runtime runtime;
    private final ScriptHost host;
    private final ScriptLimits limits;
    private final HeapLimit heap;
    private final Rejections rejections = new Rejections();
    private final JavetCallbackContext sendCallback =
            new JavetCallbackContext(
                    "send",
                    JavetCallbackType.DirectCallNoThisAndResult,
                    (NoThisAndResult<JavetException>) this::send);
    private volatile boolean terminated;
    private @Nullable V8ValueObject entries;

    private interface Call {
        void run() throws JavetException;
    }

    V8Context(V8Runtime runtime, ScriptHost host, ScriptLimits limits) {
        this.runtime = runtime;
        this.host = host;
        this.limits = limits;
        this.heap =
                new HeapLimit(
                        runtime,
                        limits.heapBytes(),
                        host::heapMeasured,
                        () -> {
                            host.limitExceeded(limits.heapExceeded());
                            terminate();
                        });
        runtime.setPromiseRejectCallback(rejections);
    }

    void start(Script bridge, Script prelude) throws ScriptException {
        run(
                () -> {
                    heap.enforce();
                    try (V8ValueFunction connect = (V8ValueFunction) evaluate(bridge);
                            V8Value makePrelude = evaluate(prelude);
                            V8Value send = runtime.createV8ValueFunction(sendCallback)) {
                        entries =
                                connect.call(
                                        null,
                                        makePrelude,
                                        send,
                                        runtime.createV8ValueDouble((double) limits.heapBytes()));
                    }
                });
    }

    @Override
    public void load(Script script) throws ScriptException {
        run(
                () -> {
                    try (V8Value function = evaluate(script)) {
                        enter("load", function);
                    }
                });
    }

    @Override
    public void deliver(String message, List<ByteString> attachments) throws ScriptException {
        run(
                () -> {
                    var parts = new V8Value[1 + attachments.size()];
                    try {
                        parts[0] = runtime.createV8ValueString(message);
                        for (int i = 0; i < attachments.size(); i++) {
                            V8ValueArrayBuffer buffer =
                                    runtime.createV8ValueArrayBuffer(attachments.get(i).size());
                            parts[1 + i] = buffer;
                            attachments.get(i).copyTo(buffer.getByteBuffer());
                        }
                        enter("receive", parts);
                    } finally {
                        JavetResourceUtils.safeClose(parts);
                    }
                });
    }

    @Override
    public synchronized void terminate() {
        if (!terminated) {
            terminated = true;
            runtime.terminateExecution();
        }
    }

    @Override
    public void close() {
        // From here on, no other thread touches the isolate that is about to be freed.
        synchronized (this) {
            terminated = true;
        }
        if (runtime.isClosed()) {
            return;
        }
        rejections.close();
        JavetResourceUtils.safeClose(entries);
        runtime.removeCallbackContext(sendCallback.getHandle());
        try {
            runtime.close();
        } catch (JavetException e) {
            LOG.warn("A V8 isolate could not be freed", e);
        }
    }

    private V8Value evaluate(Script script) throws JavetException {
        return runtime.getExecutor(script.source()).setResourceName(script.name()).execute();
    }

    private void enter(String entry, V8Value... arguments) throws JavetException {
        Objects.requireNonNull(entries).invokeVoid(entry, arguments);
    }

    /** Takes the message, then each attachment's buffer, offset and length. */
    private V8Value send(V8Value... parts) throws JavetException {
        var attachments = new ArrayList<ByteString>(parts.length / 3);
        for (int i = 1; i < parts.length; i += 3) {
            ByteBuffer memory = ((V8ValueArrayBuffer) parts[i]).getByteBuffer();
            attachments.add(
                    ByteString.copyFrom(memory.slice(parts[i + 1].asInt(), parts[i + 2].asInt())));
        }
        return runtime.createV8ValueString(host.receive(parts[0].asString(), attachments));
    }

    private void run(Call call) throws ScriptException {
        try {
            if (!terminated) {
                call.run();
            }
            while (!terminated && rejections.any()) {
                try (V8Value reason = rejections.takeReason()) {
                    enter("unhandledRejection", reason);
                }
            }
        } catch (JavetException e) {
            LOG.debug("A script failed", e);
            throw new ScriptException(terminated ? STOPPED : describe(e));
        }
        // Stopping a promise job does not fail the call that it followed.
        if (terminated) {
            throw new ScriptException(STOPPED);
        }
    }

    private static String describe(JavetException failure) {
        if (failure instanceof BaseJavetScriptingException thrown) {
            JavetScriptingError error = thrown.getScriptingError();
            return "%s:%d:%d: %s"
                    .formatted(
                            error.getResourceName(),
                            error.getLineNumber(),
                            error.getStartColumn() + 1,
                            error.getDetailedMessage());
        }
        return String.valueOf(failure.getMessage());
    }
}
