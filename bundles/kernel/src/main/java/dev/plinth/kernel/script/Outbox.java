package dev.plinth.kernel.script;

import com.google.protobuf.ByteString;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptException;
import dev.plinth.kernel.frame.EngineClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Speaks to the prelude, and tells the script's time from the engine's. Script thread only. */
final class Outbox {
    private final ScriptContext context;
    private final EngineClock clock;
    private long scriptNanos;

    Outbox(ScriptContext context, EngineClock clock) {
        this.context = context;
        this.clock = clock;
    }

    /** A message that is ready to go. */
    record Letter(String json, List<ByteString> attachments) {}

    /**
     * Writes {@code [kind, time, ...arguments]}.
     *
     * @throws IllegalArgumentException if an argument is no plain data
     */
    Letter write(String kind, @Nullable Object... arguments) {
        var message = new ArrayList<@Nullable Object>(arguments.length + 2);
        message.add(kind);
        message.add(clock.epochMillis());
        Collections.addAll(message, arguments);
        var attachments = new ArrayList<ByteString>();
        return new Letter(PlainJson.write(message, attachments), attachments);
    }

    void send(String kind, @Nullable Object... arguments) throws ScriptException {
        send(write(kind, arguments));
    }

    void send(Letter letter) throws ScriptException {
        long start = System.nanoTime();
        context.deliver(letter.json(), letter.attachments());
        scriptNanos += System.nanoTime() - start;
    }

    /** Books time that the script spent waiting for the engine as the engine's. */
    void discount(long hostNanos) {
        scriptNanos -= hostNanos;
    }

    long takeScriptNanos() {
        long taken = scriptNanos;
        scriptNanos = 0;
        return taken;
    }
}
