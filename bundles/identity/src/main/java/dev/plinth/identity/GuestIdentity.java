package dev.plinth.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.GuestName;
import dev.plinth.api.identity.Identity;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The local player, as the guest that the settings name. Nothing is read until someone asks. */
@Component
public final class GuestIdentity implements Identity {
    private static final Logger LOG = LoggerFactory.getLogger(GuestIdentity.class);

    private final Settings settings;
    private final Map<GuestName, Guest> guests = new HashMap<>();
    private @Nullable SignedHeaders headers;
    private @Nullable String reported;

    @Activate
    public GuestIdentity(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public CompletionStage<UserData> profile() {
        return offThread(() -> guest().profile());
    }

    @Override
    public CompletionStage<List<AuthLink>> sign(String payload) {
        return offThread(() -> guest().sign(payload, Instant.now()));
    }

    @Override
    public CompletionStage<Map<String, String>> signRequest(
            String method, String path, Map<String, ?> metadata) {
        return offThread(() -> headers().of(guest(), method, path, metadata, Instant.now()));
    }

    private synchronized SignedHeaders headers() {
        if (headers == null) {
            headers = new SignedHeaders();
        }
        return headers;
    }

    /** A failure is not remembered, so a mended file works at once. */
    private synchronized Guest guest() throws IOException {
        try {
            GuestName name = GuestName.chosenIn(settings);
            Guest guest = guests.get(name);
            if (guest == null) {
                guest = new GuestFiles(settings.dataFolder().resolve("identities")).open(name);
                guests.put(name, guest);
            }
            return guest;
        } catch (IOException | SettingsException e) {
            if (!Objects.equals(reported, e.getMessage())) {
                reported = e.getMessage();
                LOG.error("The player has no identity: {}", reported);
            }
            throw new IOException(e.getMessage(), e);
        }
    }

    private static <T> CompletionStage<T> offThread(Callable<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.call();
                    } catch (Exception e) {
                        throw new CompletionException(e);
                    }
                },
                Thread::startVirtualThread);
    }
}
