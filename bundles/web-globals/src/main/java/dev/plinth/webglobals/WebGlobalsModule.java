package dev.plinth.webglobals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Supplies the globals, and the methods behind them, which system.d.ts describes. */
@Component
@ModuleName("WebGlobals")
public final class WebGlobalsModule implements KernelModule {
    private final Fetches fetches;
    private final Sockets sockets;
    private final String script;

    @Activate
    public WebGlobalsModule(@Reference Services services) throws IOException {
        fetches = new Fetches(services);
        sockets = new Sockets(services);
        try (InputStream in =
                requireNonNull(WebGlobalsModule.class.getResourceAsStream("/script.js"))) {
            script = new String(in.readAllBytes(), UTF_8);
        }
    }

    @Override
    public void export(Exports exports) {
        exports.globals(script);
        exports.io("fetch", Map.class, (scene, call) -> fetches.fetch(scene, new Arguments(call)));
        exports.rpc("abort", Map.class, (scene, call) -> fetches.abort(scene, new Arguments(call)));
        exports.io(
                "connect", Map.class, (scene, call) -> sockets.connect(scene, new Arguments(call)));
        exports.deferred(
                "send", Map.class, (scene, call) -> sockets.send(scene, new Arguments(call)));
        exports.deferred(
                "receive", Map.class, (scene, call) -> sockets.receive(scene, new Arguments(call)));
        exports.rpc("close", Map.class, (scene, call) -> sockets.close(scene, new Arguments(call)));
    }
}
