package dev.plinth.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * The bundle's services. Everything happens on the frame, which never waits for a room. {@link
 * Presence} is published only while a room is planned, since without one its callers know best.
 */
@Component
public final class Multiplayer implements SpaceSystem, Comms, Chat {
    private final BundleContext context;
    private final Services services;
    private final Settings settings;
    private final Clock clock = new Clock();
    private final long startNanos = System.nanoTime();
    private final Map<Space, Hub> hubs = new ConcurrentHashMap<>();
    private final Map<Space, SceneMail> mails = new ConcurrentHashMap<>();
    private final Lookouts lookouts;

    /** That of the session's own space. */
    private volatile @Nullable Hub home;

    private @Nullable ServiceRegistration<Presence> presence;
    private @Nullable ChatInput input;
    private boolean stopped;

    @Activate
    public Multiplayer(
            BundleContext context, @Reference Services services, @Reference Settings settings) {
        this.context = context;
        this.services = services;
        this.settings = settings;
        lookouts = new Lookouts(services, clock);
    }

    @Deactivate
    synchronized void stop() {
        stopped = true;
        hubs.values().forEach(Hub::close);
        if (input != null) {
            input.close();
        }
    }

    @Override
    public boolean serves() {
        return true;
    }

    @Override
    public synchronized void update(Space space, Frame frame) {
        if (stopped) {
            return;
        }
        Hub hub = hubOf(space);
        if (space.authoritative()) {
            hub.update(frame);
        } else {
            updateHome(hub, frame);
        }
        if (presence == null && hub.presence().isPresent()) {
            presence = context.registerService(Presence.class, new SpacesPresence(hubs), null);
        }
    }

    /** Comes first in each frame. */
    private void updateHome(Hub hub, Frame frame) {
        Hub before = home;
        if (before != null && !before.equals(hub)) {
            closed(before.space());
        }
        home = hub;
        clock.advance((System.nanoTime() - startNanos) / 1e9, frame.deltaSeconds());
        lookouts.update(frame);
        if (!Crowd.of(hub.space()).onlooking()) {
            hub.update(frame);
        }
        if (presence != null
                && hubs.values().stream().allMatch(each -> each.presence().isEmpty())) {
            presence.unregister();
            presence = null;
        }
        if (input == null
                && hub.participant()
                        .filter(own -> own.rooms().stream().anyMatch(Talk::carries))
                        .isPresent()) {
            input = new ChatInput(settings, this);
        }
    }

    @Override
    public synchronized void closed(Space space) {
        mails.remove(space);
        Hub hub = hubs.remove(space);
        if (hub != null) {
            hub.close();
        }
    }

    private Hub hubOf(Space space) {
        return hubs.computeIfAbsent(
                space, _ -> new Hub(space, services, settings, clock, mailFor(space), lookouts));
    }

    private Optional<SceneMail> mailOf(Scene scene) {
        return Optional.ofNullable(mails.get(scene.space()));
    }

    private SceneMail mailFor(Space space) {
        return mails.computeIfAbsent(space, _ -> new SceneMail(services, clock));
    }

    @Override
    public void send(Scene scene, Channel channel, ByteString payload, List<String> recipients) {
        // A script may speak before this bundle has seen a frame of its space.
        if (!scene.space().scenes().isEmpty()) {
            mailFor(scene.space()).send(scene, channel, payload, recipients);
        }
    }

    @Override
    public boolean inRoom(Scene scene) {
        return mailOf(scene).filter(mail -> mail.inRoom(scene)).isPresent();
    }

    @Override
    public List<VideoTracksActiveStreamsData> videoStreams(Scene scene) {
        return mailOf(scene).map(mail -> mail.videoStreams(scene)).orElse(List.of());
    }

    @Override
    public CompletionStage<Boolean> join(Scene scene, String adapter) {
        return scene.space().post(() -> joinNow(scene, adapter)).thenCompose(joined -> joined);
    }

    private synchronized CompletionStage<Boolean> joinNow(Scene scene, String adapter) {
        return stopped
                ? CompletableFuture.completedStage(false)
                : hubOf(scene.space()).join(scene, adapter);
    }

    @Override
    public CompletionStage<Boolean> say(String text) {
        Hub current = home;
        return current == null
                ? CompletableFuture.completedStage(false)
                : current.space().post(() -> sayNow(current, text));
    }

    private synchronized boolean sayNow(Hub current, String text) {
        return current.say(text);
    }
}
