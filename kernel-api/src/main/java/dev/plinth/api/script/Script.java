package dev.plinth.api.script;

/**
 * JavaScript source. Immutable.
 *
 * @param name what stack traces call it
 */
public record Script(String name, String source) {}
