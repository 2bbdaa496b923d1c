package dev.plinth.api.script;

import com.google.protobuf.ByteString;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The kernel's end of a context. Each method names its threads. */
@ProviderType
public interface ScriptHost {
    /** Takes a message from the prelude, on the script thread, and returns its immediate answer. */
    String receive(String message, List<ByteString> attachments);

    /**
     * Reports, from any thread, that the context broke a limit. The kernel stops the scene with
     * this reason and calls {@link ScriptContext#terminate}.
     */
    void limitExceeded(String reason);

    /** Says how many bytes the context held when the engine last looked. Any thread. */
    void heapMeasured(long bytes);
}
