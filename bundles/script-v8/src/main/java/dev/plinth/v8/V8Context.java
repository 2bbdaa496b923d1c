package dev.plinth.v8;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.caoccao.javet.enums.V8AwaitMode;
import com.caoccao.javet.exceptions.BaseJavetScriptingException;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.exceptions.JavetScriptingError;
import com.caoccao.javet.interop.V8Locker;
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

    /** Up to this many bytes cross as a string, since a buffer's handle costs two more calls. */
    private static final int LONGEST_AS_TEXT = 512;

    /**
     * How often V8 gets to do one of the tasks that it has set itself, such as an early collection.
     * That comes before a delivery, so that the script follows and {@link HeapLimit} is answered.
     */
    private static final int DELIVERIES_PER_CHORE = 4;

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
    private long deliveries;
    private @Nullable V8Locker lock;
    private @Nullable V8ValueObject entries;
    private @Nullable V8ValueFunction receive;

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
                    // For good, or each call would set the isolate up for this thread anew.
                    lock = runtime.getV8Locker();
                    heap.enforce();
                    try (V8ValueFunction connect = (V8ValueFunction) evaluate(bridge);
                            V8Value makePrelude = evaluate(prelude);
                            V8Value send = runtime.createV8ValueFunction(sendCallback)) {
                        V8ValueObject connected =
                                connect.call(
                                        null,
                                        makePrelude,
                                        send,
                                        runtime.createV8ValueDouble((double) limits.heapBytes()),
                                        runtime.createV8ValueInteger(LONGEST_AS_TEXT));
                        entries = connected;
                        receive = connected.get("receive");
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
                    if (++deliveries % DELIVERIES_PER_CHORE == 0) {
                        runtime.await(V8AwaitMode.RunNoWait);
                    }
                    var parts = new V8Value[1 + attachments.size()];
                    try {
                        parts[0] = runtime.createV8ValueString(message);
                        for (int i = 0; i < attachments.size(); i++) {
                            parts[1 + i] = copyOf(attachments.get(i));
                        }
                        Objects.requireNonNull(receive).callVoid(null, parts);
                    } finally {
                        JavetResourceUtils.safeClose(parts);
                    }
                });
    }

    private V8Value copyOf(ByteString bytes) throws JavetException {
        if (bytes.size() <= LONGEST_AS_TEXT) {
            return runtime.createV8ValueString(bytes.toString(ISO_8859_1));
        }
        V8ValueArrayBuffer buffer = runtime.createV8ValueArrayBuffer(bytes.size());
        bytes.copyTo(buffer.getByteBuffer());
        return buffer;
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
        JavetResourceUtils.safeClose(receive, entries);
        runtime.removeCallbackContext(sendCallback.getHandle());
        try {
            if (lock != null) {
                lock.close();
            }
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

    /** Takes the message, then each attachment: as text, or as its buffer, offset and length. */
    private V8Value send(V8Value... parts) throws JavetException {
        var attachments = new ArrayList<ByteString>(parts.length - 1);
        int next = 1;
        while (next < parts.length) {
            if (parts[next] instanceof V8ValueArrayBuffer buffer) {
                ByteBuffer bytes =
                        buffer.getByteBuffer()
                                .slice(parts[next + 1].asInt(), parts[next + 2].asInt());
                attachments.add(ByteString.copyFrom(bytes));
                next += 3;
            } else {
                attachments.add(ByteString.copyFrom(parts[next++].asString(), ISO_8859_1));
            }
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
