package dev.plinth.graaljs;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.script.Script;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptException;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One scene's realm. GraalJS itself drains the promise jobs as the outermost call returns. */
final class GraalContext implements ScriptContext {
    private static final Logger LOG = LoggerFactory.getLogger(GraalContext.class);
    private static final String STOPPED = "The script was stopped";

    /** The start of a parser's message, which gives the place with a column counted from 0. */
    private static final Pattern PLACE = Pattern.compile("^(\\w+: ).*?:\\d+:\\d+ ");

    private final SharedEngine engine;
    private final ScriptHost host;
    private final Context context;
    private final HeapWatch.Watched heap;
    private final AtomicBoolean terminated = new AtomicBoolean();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** The engine shares a script's code for only as long as its source is reachable. */
    private final List<Source> sources = new ArrayList<>();

    private @Nullable Value load;
    private @Nullable Value receive;

    /** Takes over one hold on the engine. */
    GraalContext(SharedEngine engine, ScriptHost host, ScriptLimits limits) {
        this.engine = engine;
        this.host = host;
        this.context = engine.newContext(limits);
        this.heap = engine.watchHeap(context, host, limits);
    }

    void start(Script prelude) throws ScriptException {
        run(
                () -> {
                    Value entries =
                            context.eval(engine.bridge())
                                    .execute(evaluate(prelude), (ProxyExecutable) this::send);
                    load = entries.getMember("load");
                    receive = entries.getMember("receive");
                });
    }

    @Override
    public void load(Script script) throws ScriptException {
        run(() -> Objects.requireNonNull(load).executeVoid(evaluate(script)));
    }

    @Override
    public void deliver(String message, List<ByteString> attachments) throws ScriptException {
        var parts = new Object[1 + 2 * attachments.size()];
        int next = 0;
        parts[next++] = message;
        for (ByteString attachment : attachments) {
            parts[next++] = attachment.asReadOnlyByteBuffer().slice();
            parts[next++] = attachment.size();
        }
        run(() -> Objects.requireNonNull(receive).executeVoid(parts));
    }

    @Override
    public void terminate() {
        if (!terminated.getAndSet(true)) {
            // Cancelling waits for the script, which a long built-in can hold up.
            Thread.ofPlatform().daemon().name("graaljs-cancel").start(this::cancel);
        }
    }

    @Override
    public void close() {
        terminated.set(true);
        if (!closed.getAndSet(true)) {
            cancel();
            sources.clear();
            engine.release();
        }
    }

    private void cancel() {
        heap.close();
        try {
            context.close(true);
        } catch (PolyglotException e) {
            LOG.debug("A context ended as it was being closed", e);
        }
    }

    private Value evaluate(Script script) {
        Source source = Source.newBuilder("js", script.source(), script.name()).buildLiteral();
        sources.add(source);
        return context.eval(source);
    }

    private String send(Value... parts) {
        var attachments = new ArrayList<ByteString>(parts.length - 1);
        for (int i = 1; i < parts.length; i++) {
            attachments.add(bytesOf(parts[i]));
        }
        return host.receive(parts[0].asString(), attachments);
    }

    private static ByteString bytesOf(Value array) {
        Value buffer = array.getMember("buffer");
        long offset = array.getMember("byteOffset").asLong();
        int length = array.getMember("byteLength").asInt();
        // A script can redefine all three.
        Objects.checkFromIndexSize(offset, length, buffer.getBufferSize());
        var bytes = new byte[length];
        buffer.readBuffer(offset, bytes, 0, length);
        return UnsafeByteOperations.unsafeWrap(bytes);
    }

    private void run(Runnable call) throws ScriptException {
        if (terminated.get()) {
            throw new ScriptException(STOPPED);
        }
        try {
            call.run();
        } catch (PolyglotException e) {
            LOG.debug("A script failed", e);
            throw new ScriptException(terminated.get() ? STOPPED : describe(e));
        } catch (IllegalStateException e) {
            if (!terminated.get()) {
                throw e;
            }
            throw new ScriptException(STOPPED);
        }
    }

    private static String describe(PolyglotException failure) {
        // A parser's later lines quote the source, which in a minified scene is all of it.
        String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        SourceSection place = failure.getSourceLocation();
        if (place == null || place.getSource().isInternal()) {
            return cause;
        }
        return "%s:%d:%d: %s"
                .formatted(
                        place.getSource().getName(),
                        place.getStartLine(),
                        place.getStartColumn(),
                        failure.isSyntaxError() ? PLACE.matcher(cause).replaceFirst("$1") : cause);
    }
}
