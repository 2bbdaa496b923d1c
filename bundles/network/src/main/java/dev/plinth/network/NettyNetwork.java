package dev.plinth.network;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Gives each scene a client of its own, and closes it when the scene ends. */
@Component
public final class NettyNetwork implements Network {
    private final Settings settings;
    private final Dialer dialer = new Dialer();
    private final Client engine;
    private final Client remoteRealms;
    private final Map<Scene, Lease> scenes = new HashMap<>();
    private boolean stopped;

    private record Lease(Client client, Runnable forgetScene) {}

    @Activate
    public NettyNetwork(@Reference Settings settings) {
        this.settings = settings;
        engine = new Client(dialer, settings, Trust.USER);
        remoteRealms = new Client(dialer, settings, Trust.REALM);
    }

    @Deactivate
    void deactivate() {
        List<Lease> leases;
        synchronized (this) {
            stopped = true;
            leases = List.copyOf(scenes.values());
        }
        String reason = "the network bundle was stopped";
        for (Lease lease : leases) {
            lease.forgetScene().run();
            lease.client().close(reason);
        }
        engine.close(reason);
        remoteRealms.close(reason);
        dialer.close();
    }

    @Override
    public synchronized WebClient forScene(Scene scene) {
        if (stopped) {
            // Closed by now, so it refuses everything.
            return engine;
        }
        return new MeteredClient(scenes.computeIfAbsent(scene, this::lease).client(), scene);
    }

    @Override
    public WebClient forEngine() {
        return engine;
    }

    @Override
    public WebClient forRealm(Realm realm) {
        return realm.local() ? new LocalRealmClient(engine, remoteRealms) : remoteRealms;
    }

    @Override
    public boolean isLocal(URI url) {
        return Addresses.isLocal(url);
    }

    private Lease lease(Scene scene) {
        var client =
                new Client(
                        dialer,
                        settings,
                        scene.definition().realm().preview() || scene.definition().system()
                                ? Trust.PREVIEW
                                : Trust.REMOTE);
        return new Lease(
                client,
                scene.whenEnded(
                        () -> {
                            synchronized (this) {
                                scenes.remove(scene);
                            }
                            client.close("the scene has ended");
                        }));
    }
}
