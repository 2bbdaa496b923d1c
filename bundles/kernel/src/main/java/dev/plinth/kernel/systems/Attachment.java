package dev.plinth.kernel.systems;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.Models;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transforms;
import dev.plinth.kernel.crdt.CrdtStore;
import dev.plinth.kernel.ecs.ColliderAccess;
import dev.plinth.kernel.ecs.WorldAccess;
import dev.plinth.kernel.extension.Extension;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One system in one scene. Dropping it drops everything that the system's bundle gave the scene.
 */
final class Attachment implements SceneWorld {
    private final Extension<ComponentSystem> system;
    private final SystemHost host;
    private final CrdtStore store;
    private final WorldAccess access;
    private final LeasedAssets assets;
    private final ByteString inherited;
    private final List<Subscription<?>> subscriptions = new ArrayList<>();
    private final List<Callback> callbacks = new ArrayList<>();
    private final List<PlayerListener> playerListeners = new ArrayList<>();
    private final List<BooleanSupplier> delays = new ArrayList<>();
    private @Nullable Supplier<ByteString> handOver;
    private @Nullable ColliderAccess colliders;
    private boolean attaching;
    private boolean replaying;
    private boolean hasPlayer;

    Attachment(
            Extension<ComponentSystem> system,
            SystemHost host,
            CrdtStore store,
            WorldAccess access,
            ByteString inherited) {
        this.system = system;
        this.host = host;
        this.store = store;
        this.access = access;
        this.inherited = inherited;
        assets = new LeasedAssets(host.assets());
    }

    Extension<ComponentSystem> system() {
        return system;
    }

    List<Subscription<?>> subscriptions() {
        return subscriptions;
    }

    List<Callback> callbacks() {
        return callbacks;
    }

    boolean delaysFirstTick() {
        try {
            return assets.loadingModels()
                    || delays.stream().anyMatch(BooleanSupplier::getAsBoolean);
        } catch (Throwable fault) {
            fault(fault);
            return false;
        }
    }

    boolean stale() {
        return assets.anyStale();
    }

    void attach() {
        attaching = true;
        try {
            system.service().attach(this);
        } catch (Throwable fault) {
            fault(fault);
        } finally {
            attaching = false;
        }
    }

    void replay(boolean playerIsHere) {
        var dispatcher = new Dispatcher(List.of(this));
        replaying = true;
        store.replay(dispatcher::observes, dispatcher);
        tellOfPlayer(playerIsHere);
        replaying = false;
    }

    void tellOfPlayer(boolean here) {
        if (here != hasPlayer) {
            hasPlayer = here;
            for (PlayerListener listener : playerListeners) {
                try {
                    (here ? listener.entered() : listener.left()).run();
                } catch (Throwable fault) {
                    fault(fault);
                }
            }
        }
    }

    /** Returns what the system hands to its successor. */
    ByteString detach() {
        try {
            return handOver == null ? ByteString.EMPTY : Objects.requireNonNull(handOver.get());
        } catch (Throwable fault) {
            fault(fault);
            return ByteString.EMPTY;
        } finally {
            if (colliders != null) {
                colliders.clearAll();
            }
            access.clearAll();
            assets.closeAll();
        }
    }

    void fault(Throwable fault) {
        host.systemFault(system.origin(), fault);
    }

    void unreadable(ComponentType<?> type, int entity, Exception cause) {
        String reason =
                cause instanceof BufferUnderflowException
                        ? "it is too short"
                        : String.valueOf(cause.getMessage());
        host.scriptError(
                "the %s of entity %s is unreadable: %s"
                        .formatted(type.name(), Integer.toUnsignedString(entity), reason));
    }

    @Override
    public Scene scene() {
        return host.scene();
    }

    @Override
    public <T> void observe(ComponentType<T> type, ComponentObserver<T> observer) {
        requireAttaching();
        subscriptions.add(new Subscription<>(this, type, observer));
    }

    @Override
    public <T> ComponentView<T> view(ComponentType<T> type) {
        var view = new DenseView<T>();
        observe(type, view);
        return view;
    }

    @Override
    public void on(Phase phase, int rank, Consumer<Frame> callback) {
        requireAttaching();
        callbacks.add(new Callback(this, Objects.requireNonNull(phase), rank, callback));
    }

    @Override
    public boolean hasPlayer() {
        return hasPlayer;
    }

    @Override
    public void onPlayer(Runnable entered, Runnable left) {
        requireAttaching();
        playerListeners.add(new PlayerListener(entered, left));
    }

    @Override
    public void delayFirstTick(BooleanSupplier busy) {
        requireAttaching();
        delays.add(busy);
    }

    private void requireAttaching() {
        if (!attaching) {
            throw new IllegalStateException("callbacks can be registered only during attach");
        }
    }

    @Override
    public boolean replaying() {
        return replaying;
    }

    @Override
    public void onDetach(Supplier<ByteString> handOver) {
        this.handOver = handOver;
    }

    @Override
    public ByteString inherited() {
        return inherited;
    }

    @Override
    public <T> Optional<T> get(ComponentType<T> type, int entity) {
        ByteBuffer data = store.get(type.id(), entity);
        try {
            return data == null ? Optional.empty() : Optional.of(type.codec().decode(data));
        } catch (IOException | BufferUnderflowException _) {
            // Its observers have reported it.
            return Optional.empty();
        }
    }

    @Override
    public <T> void put(ComponentType<T> type, int entity, T value) {
        store.put(type.id(), entity, type.codec().encode(value));
    }

    @Override
    public <T> void append(ComponentType<T> type, int entity, T value) {
        store.append(type.id(), entity, type.codec().encode(value));
    }

    @Override
    public void delete(ComponentType<?> type, int entity) {
        store.delete(type.id(), entity);
    }

    @Override
    public void allowOnPlayers(ComponentType<?> type) {
        store.allowOnPlayers(type.id());
    }

    @Override
    public Colliders colliders() {
        if (colliders == null) {
            colliders = host.colliders().newAccess();
        }
        return colliders;
    }

    @Override
    public Transforms transforms() {
        return access;
    }

    @Override
    public Drawables drawables() {
        return access;
    }

    @Override
    public Models models() {
        return access.models();
    }

    @Override
    public Assets assets() {
        return assets;
    }

    private record PlayerListener(Runnable entered, Runnable left) {}
}
