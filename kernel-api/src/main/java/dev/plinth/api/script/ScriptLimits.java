package dev.plinth.api.script;

/**
 * What an engine must hold a context to. The kernel itself limits time. Immutable.
 *
 * @param heapBytes retained memory, array buffers included
 */
public record ScriptLimits(long heapBytes) {
    /**
     * The reason to give {@link ScriptHost#limitExceeded} for a context above {@link #heapBytes}.
     */
    public String heapExceeded() {
        return "it holds more memory than the limit of "
                + (heapBytes >> 20)
                + " MiB (script.heap-mib)";
    }
}
