package dev.plinth.identity;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.GuestName;
import dev.plinth.api.identity.Identity;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The local player: the guest that the settings name, or else the wallet that has signed in.
 * Nothing is read until someone asks.
 */
@Component(service = Identity.class)
public final class LocalIdentity extends Signer {
    private static final Logger LOG = LoggerFactory.getLogger(LocalIdentity.class);

    /** The address of the wallet that this process plays as. Only this class sets it. */
    private static final String CLAIMED = "identity.claimed-wallet";

    /** Makes the player a guest whose key follows from this number, and is stored nowhere. */
    private static final String SEED = "identity.seed";

    private final BundleContext context;
    private final Settings settings;
    private final Map<GuestName, Guest> guests = new HashMap<>();
    private @Nullable Guest seeded;
    private @Nullable SignIn wallet;
    private @Nullable String reported;

    @Activate
    public LocalIdentity(BundleContext context, @Reference Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    /** A failure is not remembered, so a mended file works at once. */
    @Override
    synchronized Account account() throws IOException {
        try {
            Optional<String> seed = settings.text(SEED);
            if (seed.isPresent()) {
                return seeded(seed.get());
            }
            if (settings.text(GuestName.SETTING).isEmpty()) {
                if (wallet == null) {
                    wallet = claimWallet().orElse(null);
                }
                if (wallet != null) {
                    return current(wallet);
                }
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

    private Guest seeded(String seed) {
        if (seeded == null) {
            try {
                seeded =
                        new Guest(
                                "Guest", EthereumKey.seeded(Long.parseUnsignedLong(seed.strip())));
            } catch (NumberFormatException _) {
                throw new SettingsException(SEED + " must be a whole number from 0");
            }
        }
        return seeded;
    }

    /**
     * Empty if this launch is to be a guest. One that has played as the wallet never turns guest.
     */
    private Optional<SignIn> claimWallet() throws IOException {
        SignInFile file = SignInFile.in(settings);
        if (settings.text(CLAIMED).isPresent()) {
            return Optional.of(
                    file.read()
                            .filter(
                                    found ->
                                            settings.text(CLAIMED)
                                                    .equals(Optional.of(found.address())))
                            .orElseThrow(() -> new IOException("the wallet has signed out")));
        }
        Optional<SignIn> found;
        try {
            found = file.read();
            if (found.isEmpty()) {
                return found;
            }
            if (found.get().hasExpired(Instant.now())) {
                throw new IOException(found.get().describe(Instant.now()));
            }
            Path folder = Files.createDirectories(settings.dataFolder().resolve("locks"));
            FileLock lock = FreeGuest.tryLock(folder.resolve("wallet.lock"));
            if (lock == null) {
                throw new IOException("Another Plinth is playing as the wallet");
            }
            hold(lock);
        } catch (IOException e) {
            LOG.warn("{}. This one plays as a guest", file.describe(e));
            return Optional.empty();
        }
        settings.override(CLAIMED, found.get().address());
        LOG.info("{}", found.get().describe(Instant.now()));
        return found;
    }

    /** The same wallet's later sign-in, once this one has expired. */
    private SignIn current(SignIn known) throws IOException {
        Instant now = Instant.now();
        if (!known.hasExpired(now)) {
            return known;
        }
        SignIn renewed =
                SignInFile.in(settings)
                        .read()
                        .filter(
                                found ->
                                        found.address().equals(known.address())
                                                && !found.hasExpired(now))
                        .orElseThrow(() -> new IOException(known.describe(now)));
        wallet = renewed;
        return renewed;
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
        hold(free.lock());
        settings.override(GuestName.SETTING, free.name().text());
    }

    /** The framework holds the lock, and the settings the choice, so that both outlast a swap. */
    private void hold(FileLock lock) {
        context.getBundle(Constants.SYSTEM_BUNDLE_ID)
                .getBundleContext()
                .registerService(FileLock.class, lock, null);
    }
}
