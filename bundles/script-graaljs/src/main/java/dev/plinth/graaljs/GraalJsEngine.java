package dev.plinth.graaljs;

import dev.plinth.api.script.Script;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.script.ScriptException;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Runs scenes on GraalJS. Nothing of Graal is loaded until it is chosen. */
@Component
public final class GraalJsEngine implements ScriptEngine {
    private @Nullable SharedEngine shared;
    private boolean retired;

    @Override
    public String name() {
        return "graaljs";
    }

    @Override
    public void prepare(ScriptLimits limits) throws ScriptException {
        if (started()) {
            return;
        }
        SharedEngine engine = acquire();
        try {
            engine.rehearse(limits);
        } finally {
            engine.release();
        }
    }

    @Override
    public ScriptContext open(Script prelude, ScriptHost host, ScriptLimits limits)
            throws ScriptException {
        var context = new GraalContext(acquire(), host, limits);
        try {
            context.start(prelude);
            return context;
        } catch (ScriptException | RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private synchronized boolean started() {
        return shared != null;
    }

    private synchronized SharedEngine acquire() throws ScriptException {
        if (retired) {
            throw new ScriptException("The script engine graaljs has been removed");
        }
        if (shared == null) {
            shared = new SharedEngine();
        }
        return shared.retain();
    }

    @Deactivate
    synchronized void deactivate() {
        retired = true;
        if (shared != null) {
            shared.release();
        }
    }
}
