package dev.plinth.kernel.systems;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.kernel.crdt.CrdtStore;
import dev.plinth.kernel.ecs.SceneEcs;
import dev.plinth.kernel.extension.Extension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The component systems of one scene. */
public final class SceneSystems {
    /** The longest that a slow download keeps a scene from running. */
    private static final double FIRST_TICK_PATIENCE_SECONDS = 30;

    private final SystemHost host;
    private final CrdtStore store;
    private final SceneEcs ecs;
    private final List<Attachment> attachments = new ArrayList<>();
    private final List<Attachment> awaitingReplay = new ArrayList<>();
    private Dispatcher dispatcher = new Dispatcher(List.of());
    private List<Callback> callbacks = List.of();
    private boolean hasPlayer;
    private @Nullable Frame lastFrame;
    private double firstTickWaited;

    public SceneSystems(SystemHost host, CrdtStore store, SceneEcs ecs) {
        this.host = host;
        this.store = store;
        this.ecs = ecs;
    }

    /** Detaches the systems that are not among these, and attaches those that are new. */
    public void adopt(List<Extension<ComponentSystem>> systems) {
        var handedOver = new HashMap<Lineage, ByteString>();
        var arriving = new ArrayList<>(systems);
        for (Attachment attachment : List.copyOf(attachments)) {
            if (attachment.stale() || !arriving.remove(attachment.system())) {
                attachments.remove(attachment);
                awaitingReplay.remove(attachment);
                handedOver.put(Lineage.of(attachment.system()), attachment.detach());
            }
        }
        for (Extension<ComponentSystem> system : arriving) {
            ByteString inherited = handedOver.getOrDefault(Lineage.of(system), ByteString.EMPTY);
            var attachment = new Attachment(system, host, store, ecs.newAccess(), inherited);
            attachment.attach();
            attachments.add(attachment);
            awaitingReplay.add(attachment);
        }
        // By name, so that a swap does not change the order of callbacks of equal rank.
        attachments.sort(Comparator.comparing(attachment -> attachment.system().origin().bundle()));
        dispatcher = new Dispatcher(attachments);
        callbacks =
                attachments.stream()
                        .flatMap(attachment -> attachment.callbacks().stream())
                        .sorted(
                                Comparator.comparing(Callback::phase)
                                        .thenComparingInt(Callback::rank))
                        .toList();
        if (lastFrame != null && !host.running()) {
            restore(new Frame(lastFrame.number(), lastFrame.seconds(), 0, Input.NONE));
        } else if (lastFrame != null) {
            // Now, since the player moves before the scene's turn, and needs the floor.
            announce(0);
            ecs.settle();
        }
    }

    /**
     * A scene that has stopped is still drawn, so systems that arrive put back what their
     * predecessors took away, in a frame in which no time passes.
     */
    private void restore(Frame still) {
        List<Attachment> arrived = List.copyOf(awaitingReplay);
        awaitingReplay.clear();
        arrived.forEach(attachment -> attachment.replay(hasPlayer));
        for (Callback callback : callbacks) {
            if (callback.phase().compareTo(Phase.TRANSFORM) <= 0
                    && arrived.contains(callback.attachment())) {
                callback.run(still);
            }
        }
        ecs.settle();
    }

    /**
     * Treats the systems whose files have been exchanged as if they were swapped for themselves.
     */
    public void renewStale() {
        adopt(attachments.stream().map(Attachment::system).toList());
    }

    /** Tells observers what has changed, up to this many cells. What they write meanwhile waits. */
    public void announce(int limit) {
        while (!awaitingReplay.isEmpty() && host.running()) {
            awaitingReplay.removeFirst().replay(hasPlayer);
        }
        for (int i = Math.min(store.unannounced(), limit); i > 0 && host.running(); i--) {
            store.announceNext(dispatcher);
        }
    }

    /**
     * Whether the first tick's reply is to wait another frame for the models that it asked for, so
     * that its rays hit them (ADR-148), or for a system that is busy.
     */
    public boolean holdsFirstReply(Frame frame) {
        boolean holds =
                host.scene().ticks() == 0
                        && host.running()
                        && firstTickWaited < FIRST_TICK_PATIENCE_SECONDS
                        && attachments.stream().anyMatch(Attachment::delaysFirstTick);
        firstTickWaited += holds ? frame.deltaSeconds() : 0;
        return holds;
    }

    /** Runs the phases of one frame; {@link Phase#REPLY} only if the script is to be answered. */
    public void runPhases(Frame frame, boolean replying) {
        if (host.running()) {
            lastFrame = frame;
        }
        locatePlayer();
        boolean caughtUp = store.unannounced() == 0;
        run(frame, Phase.ANIMATE, Phase.ANIMATE);
        // With a backlog, this would spend time that the frame's budget has refused.
        if (caughtUp) {
            announce(Integer.MAX_VALUE);
        }
        run(frame, Phase.TRANSFORM, replying ? Phase.REPLY : Phase.QUERY);
        ecs.settle();
    }

    private void run(Frame frame, Phase first, Phase last) {
        for (int i = 0; i < callbacks.size() && host.running(); i++) {
            Callback callback = callbacks.get(i);
            if (callback.phase().compareTo(first) >= 0 && callback.phase().compareTo(last) <= 0) {
                callback.run(frame);
            }
        }
    }

    private void locatePlayer() {
        if (host.running()) {
            Scene scene = host.scene();
            hasPlayer =
                    !scene.space().authoritative()
                            && scene.definition()
                                    .manifest()
                                    .covers(scene.space().player().position());
            for (int i = 0; i < attachments.size() && host.running(); i++) {
                attachments.get(i).tellOfPlayer(hasPlayer);
            }
        }
    }

    /** What the versions of one system have in common. */
    private record Lineage(String bundle, List<String> components) {
        static Lineage of(Extension<ComponentSystem> system) {
            return new Lineage(system.origin().bundle(), system.provides());
        }
    }
}
