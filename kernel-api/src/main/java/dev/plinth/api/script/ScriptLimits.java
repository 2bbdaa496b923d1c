package dev.plinth.api.script;

/**
 * What an engine must hold a context to. The kernel itself limits time.
 *
 * @param heapBytes retained memory, array buffers included
 */
public record ScriptLimits(long heapBytes) {}
