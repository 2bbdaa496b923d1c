package dev.plinth.api.script;

/**
 * What an engine must hold a context to. The kernel itself limits time.
 *
 * @param heapBytes retained memory, array buffers included
 */
public record ScriptLimits(long heapBytes) {
    /** The reason to give {@link ScriptHost#limitExceeded} for a context above {@link #heapBytes}. */
    public String heapExceeded() {
        return "The script holds more than its " + (heapBytes >> 20) + " MiB of memory (script.heap-mib)";
    }
}
