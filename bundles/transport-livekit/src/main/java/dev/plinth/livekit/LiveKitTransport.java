package dev.plinth.livekit;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.Constants;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * {@code livekit:wss://HOST?access_token=TOKEN}. Each frame it tells the voices where all stand.
 */
@Component
public final class LiveKitTransport implements Transport, SpaceSystem {
    private static final int MAX_TOKENS = 256;
    private static final Duration FAREWELL = Duration.ofMillis(500);

    /** The address with the latest token, by the address as it was given, which soon expires. */
    private static final StateKey<Map<String, String>> REFRESHED =
            new StateKey<>("dev.plinth.livekit.tokens", ConcurrentHashMap::new);

    private final BundleContext context;
    private final Services services;
    private final Settings settings;
    private final Map<LiveKitLink, Ticket> links = new ConcurrentHashMap<>();
    private final SynchronousBundleListener atShutdown = this::leaveAtShutdown;
    private volatile Map<String, String> refreshed = new ConcurrentHashMap<>();

    @Activate
    public LiveKitTransport(
            BundleContext context, @Reference Services services, @Reference Settings settings) {
        this.context = context;
        this.services = services;
        this.settings = settings;
        context.addBundleListener(atShutdown);
    }

    @Override
    public String name() {
        return "livekit";
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        Optional<RoomAddress> address =
                RoomAddress.parse(refreshed.getOrDefault(ticket.address(), ticket.address()));
        if (address.isEmpty()) {
            listener.refused("its address is not of the form wss://HOST?access_token=TOKEN");
            return Finder.NONE;
        }
        var rules =
                new IceRules(
                        settings.flag(Settings.OFFLINE, false),
                        ticket.self().equals(Comms.SERVER),
                        address.get().server(),
                        url -> Network.require(services).isLocal(url));
        var link =
                new LiveKitLink(
                        ticket.web(),
                        address.get(),
                        rules,
                        listener,
                        later -> remember(ticket.address(), later));
        links.keySet().removeIf(LiveKitLink::ended);
        links.put(link, ticket);
        link.start();
        return link;
    }

    @Override
    public void update(Space space, Frame frame) {
        refreshed = space.kept(REFRESHED);
        if (links.isEmpty()) {
            return;
        }
        links.keySet().removeIf(LiveKitLink::ended);
        Optional<String> player = Crowd.of(space).local().map(Profile::address);
        links.forEach(
                (link, ticket) -> {
                    if (ticket.nearby() && player.equals(Optional.of(ticket.self()))) {
                        attend(link.voice(), space, frame);
                    }
                });
    }

    @Deactivate
    void stop() {
        context.removeBundleListener(atShutdown);
    }

    /**
     * Says goodbye, or others would see the player until the connection had timed out. By the time
     * that this component stops, the network may have.
     */
    private void leaveAtShutdown(BundleEvent event) {
        if (event.getType() != BundleEvent.STOPPING
                || event.getBundle().getBundleId() != Constants.SYSTEM_BUNDLE_ID) {
            return;
        }
        links.keySet().forEach(LiveKitLink::close);
        long end = System.nanoTime() + FAREWELL.toNanos();
        try {
            for (LiveKitLink link : links.keySet()) {
                link.awaitEnd(Duration.ofNanos(end - System.nanoTime()));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void attend(Voice voice, Space space, Frame frame) {
        boolean allowed = settings.flag(VoiceOptions.ENABLED, true) && !Earshot.isHushed(space);
        boolean pressed = allowed && frame.input().held().contains(Input.Button.T);
        voice.attend(allowed ? Earshot.of(space, voice.speakers()) : Earshot.NOBODY, pressed);
        if (pressed) {
            space.viewport().note(voice.status());
        }
    }

    private void remember(String given, RoomAddress later) {
        if (refreshed.size() >= MAX_TOKENS) {
            refreshed.clear();
        }
        refreshed.put(given, later.server() + "?access_token=" + later.token());
    }
}
