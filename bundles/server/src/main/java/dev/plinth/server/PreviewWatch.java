package dev.plinth.server;

import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Realm;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a preview's server has ended, since the SDK's signal does not always reach its
 * child. Frame thread only.
 */
final class PreviewWatch {
    private static final int FAILURES_IN_A_ROW = 3;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Services services;
    private final Realm realm;
    private final Cadence cadence = new Cadence(Duration.ofSeconds(1));
    private @Nullable CompletableFuture<WebResponse> asking;
    private int failures;

    PreviewWatch(Services services, Realm realm) {
        this.services = services;
        this.realm = realm;
    }

    boolean gone() {
        if (asking != null && asking.isDone()) {
            failures = asking.isCompletedExceptionally() ? failures + 1 : 0;
            asking = null;
        }
        if (asking == null && cadence.takeDue() && SceneFinder.isUrl(realm.baseUrl())) {
            WebRequest about =
                    WebRequest.of("GET", URI.create(realm.baseUrl() + "/about"))
                            .withTimeout(PATIENCE);
            asking =
                    services.find(Network.class)
                            .map(network -> network.forRealm(realm).fetch(about))
                            .orElse(null);
        }
        return failures >= FAILURES_IN_A_ROW;
    }
}
