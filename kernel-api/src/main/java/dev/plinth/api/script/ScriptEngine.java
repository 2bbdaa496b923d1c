package dev.plinth.api.script;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: a JavaScript engine. Building one is cheap; the first context may not be. Called
 * on several threads at once.
 */
@ConsumerType
public interface ScriptEngine {
    /** The name that {@code --script-engine} selects. */
    String name();

    /**
     * Does now what would make the first context slow. May be called, on a thread of its own, while
     * the kernel has other things to wait for.
     */
    default void prepare(ScriptLimits limits) throws ScriptException {}

    /**
     * Makes a context that reaches nothing but its host. Called on the scene's script thread, which
     * has a 64 MiB stack and alone uses the context.
     *
     * @param prelude evaluates to a function. It takes {@code send(message, ...uint8Arrays)}, which
     *     is {@link ScriptHost#receive}, and returns an object with {@code load(function)}, {@code
     *     receive(message, ...uint8Arrays)} and {@code unhandledRejection(reason)}, to be called
     *     for a rejection that has no handler once the promise jobs have drained
     */
    ScriptContext open(Script prelude, ScriptHost host, ScriptLimits limits) throws ScriptException;
}
