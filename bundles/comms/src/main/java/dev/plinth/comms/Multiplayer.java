package dev.plinth.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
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
    private final SceneMail mail;
    private volatile @Nullable Hub hub;
    private @Nullable Participant published;
    private @Nullable ServiceRegistration<Presence> presence;
    private @Nullable ChatInput input;
    private boolean stopped;

    @Activate
    public Multiplayer(
            BundleContext context, @Reference Services services, @Reference Settings settings) {
        this.context = context;
        this.services = services;
        this.settings = settings;
        mail = new SceneMail(services, clock);
    }

    @Deactivate
    synchronized void stop() {
        stopped = true;
        if (hub != null) {
            hub.close();
        }
        if (input != null) {
            input.close();
        }
    }

    @Override
    public synchronized void update(Space space, Frame frame) {
        if (stopped) {
            return;
        }
        clock.advance((System.nanoTime() - startNanos) / 1e9, frame.deltaSeconds());
        Hub current = hubOf(space);
        current.update(frame);
        Participant participant = current.participant().orElse(null);
        if (!Objects.equals(participant, published)) {
            publish(current, participant);
        }
        if (input == null
                && participant != null
                && participant.rooms().stream().anyMatch(Talk::carries)) {
            input = new ChatInput(settings, this);
        }
    }

    private Hub hubOf(Space space) {
        Hub current = hub;
        if (current == null || !current.space().equals(space)) {
            if (current != null) {
                current.close();
            }
            current = new Hub(space, services, settings, clock, mail);
            hub = current;
        }
        return current;
    }

    private void publish(Hub current, @Nullable Participant participant) {
        if (presence != null) {
            presence.unregister();
        }
        presence =
                participant == null
                        ? null
                        : context.registerService(
                                Presence.class, current.presence(participant.self()), null);
        published = participant;
    }

    @Override
    public void send(Scene scene, Channel channel, ByteString payload, List<String> recipients) {
        mail.send(scene, channel, payload, recipients);
    }

    @Override
    public boolean inRoom(Scene scene) {
        return mail.inRoom(scene);
    }

    @Override
    public List<VideoTracksActiveStreamsData> videoStreams(Scene scene) {
        return mail.videoStreams(scene);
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
        Hub current = hub;
        return current == null
                ? CompletableFuture.completedStage(false)
                : current.space().post(() -> sayNow(current, text));
    }

    private synchronized boolean sayNow(Hub current, String text) {
        return current.say(text);
    }
}
