package dev.plinth.identity;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.GuestName;
import dev.plinth.api.identity.Identity;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The local player, as the guest that the settings name. Nothing is read until someone asks. */
@Component(service = Identity.class)
public final class GuestIdentity extends GuestSigner {
    private static final Logger LOG = LoggerFactory.getLogger(GuestIdentity.class);

    private final BundleContext context;
    private final Settings settings;
    private final Map<GuestName, Guest> guests = new HashMap<>();
    private @Nullable String reported;

    @Activate
    public GuestIdentity(BundleContext context, @Reference Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    /** A failure is not remembered, so a mended file works at once. */
    @Override
    synchronized Guest guest() throws IOException {
        try {
            if (settings.text(GuestName.SETTING).isEmpty()) {
                claimFreeGuest();
            }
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

    private void claimFreeGuest() throws IOException {
        Path folder = settings.dataFolder().resolve("locks");
        FreeGuest free;
        try {
            free = FreeGuest.claim(folder);
        } catch (IOException e) {
            throw new IOException(
                    "cannot lock a file in " + folder + "; --guest NAME needs none", e);
        }
        // The framework holds the lock and the settings the name, so that both outlast a swap.
        context.getBundle(Constants.SYSTEM_BUNDLE_ID)
                .getBundleContext()
                .registerService(FileLock.class, free.lock(), null);
        settings.override(GuestName.SETTING, free.name().text());
    }
}
