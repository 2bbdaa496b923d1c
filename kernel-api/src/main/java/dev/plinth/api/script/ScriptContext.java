package dev.plinth.api.script;

import com.google.protobuf.ByteString;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * One scene's JavaScript realm. Each call returns when the promise jobs have drained. Only on the
 * scene's script thread, except {@link #terminate}.
 */
@ConsumerType
public interface ScriptContext extends AutoCloseable {
    /** Evaluates a script to a function, and hands that to the prelude's {@code load}. */
    void load(Script script) throws ScriptException;

    /** Calls the prelude's {@code receive}. The script gets copies of the attachments. */
    void deliver(String message, List<ByteString> attachments) throws ScriptException;

    /** Makes the call in progress, and all later ones, fail. Any thread; does not block. */
    void terminate();

    @Override
    void close();
}
