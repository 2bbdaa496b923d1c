package dev.plinth.inspector;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.inspect.Probe;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens when {@code --inspect} asks for it, and records the session meanwhile. */
@Component
public final class Inspector implements Probe, LaunchOptions {
    private static final Logger LOG = LoggerFactory.getLogger(Inspector.class);
    private static final String PORT = "inspect.port";
    private static final String TOKEN = "inspect.token";

    private final Settings settings;
    private final Recording recording = new Recording();
    private final Watched watched = new Watched();
    private final PlayerDriver driver = new PlayerDriver();
    private final Api api;
    private @Nullable WebServer server;

    @Activate
    public Inspector(
            @Reference Settings settings,
            @Reference Services services,
            @Reference Bundles bundles) {
        this.settings = settings;
        api = new Api(watched, recording, driver, services, bundles);
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--inspect",
                        "PORT",
                        PORT,
                        "Serve the inspector on this loopback port; 0 picks one"));
    }

    @Override
    public void check(String command) {
        if (command.equals("server") && settings.text(PORT).isPresent()) {
            throw new SettingsException(
                    "--inspect (" + PORT + ") is refused: plinth server opens no listening socket");
        }
        var _ = listen();
    }

    @Override
    public boolean attach(Instruments instruments) {
        if (!listen()) {
            return false;
        }
        recording.timeline().restart();
        watched.set(instruments);
        return true;
    }

    /** Frees the port too, since a successor attaches before this bundle stops. */
    @Override
    public void detach() {
        watched.set(null);
        driver.abandon();
        close();
    }

    /** Returns whether the inspector is wanted. */
    private synchronized boolean listen() {
        Optional<Integer> port = settings.text(PORT).map(Inspector::portOf);
        if (port.isPresent() && server == null) {
            String token =
                    settings.text(TOKEN).map(Access::checkedToken).orElseGet(Access::newToken);
            try {
                server = new WebServer(port.get(), token, api);
            } catch (IOException e) {
                throw new SettingsException(
                        "--inspect cannot listen on 127.0.0.1:"
                                + port.get()
                                + ": "
                                + e.getMessage());
            }
            // So that the next session, or a successor of this bundle, keeps the address.
            settings.override(PORT, String.valueOf(server.port()));
            settings.override(TOKEN, token);
            LOG.info("The inspector is at http://127.0.0.1:{}/#{}", server.port(), token);
        }
        return port.isPresent();
    }

    private static int portOf(String text) {
        if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > 0xFFFF) {
            throw new SettingsException(
                    "--inspect (" + PORT + ") takes a port from 0 to 65535, not \"" + text + "\"");
        }
        return Integer.parseInt(text);
    }

    @Deactivate
    synchronized void close() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    @Override
    public void exchanged(Scene scene, Sender sender, List<CrdtMessage> messages) {
        recording.exchanged(scene, sender, messages);
    }

    @Override
    public void logged(Scene scene, SceneLog.Kind kind, String text) {
        recording.logged(scene, kind, text);
    }

    @Override
    public void sceneWorked(Scene scene, long scriptNanos, long engineNanos) {
        recording.timeline().sceneWorked(scene, scriptNanos, engineNanos);
    }

    @Override
    public void frameEnded(Frame frame, Map<String, Long> bundleNanos) {
        recording.timeline().frameEnded(frame, bundleNanos);
        driver.frameEnded();
    }
}
