package dev.plinth.v8;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.caoccao.javet.exceptions.JavetException;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.script.Script;
import dev.plinth.api.script.ScriptContext;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.script.ScriptException;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs each scene in a V8 isolate of its own. V8 is not loaded until it is chosen. */
@Component
public final class V8Engine implements ScriptEngine {
    private final Settings settings;

    @Activate
    public V8Engine(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public String name() {
        return "v8";
    }

    @Override
    public void prepare(ScriptLimits limits) throws ScriptException {
        try {
            NativeLibrary.load(settings.cacheFolder(), limits);
        } catch (JavetException e) {
            throw cannotRun(e);
        }
    }

    @Override
    public ScriptContext open(Script prelude, ScriptHost host, ScriptLimits limits)
            throws ScriptException {
        V8Context context;
        try {
            context =
                    new V8Context(
                            NativeLibrary.load(settings.cacheFolder(), limits).createV8Runtime(),
                            host,
                            limits);
        } catch (JavetException e) {
            throw cannotRun(e);
        }
        try {
            context.start(readBridge(), prelude);
            return context;
        } catch (ScriptException | RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private static ScriptException cannotRun(JavetException cause) {
        return new ScriptException("V8 cannot run on this machine: " + cause.getMessage());
    }

    private static Script readBridge() {
        try (InputStream in = V8Engine.class.getResourceAsStream("/script.js")) {
            String module = new String(in.readAllBytes(), UTF_8);
            return new Script(
                    "plinth:bridge",
                    "(module => {'use strict';"
                            + module
                            + "\nreturn module.exports.connect })({})");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
