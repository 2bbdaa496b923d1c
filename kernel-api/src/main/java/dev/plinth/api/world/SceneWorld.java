package dev.plinth.api.world;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One system's access to one scene. Entities are SDK ids, and coordinates are relative to the
 * scene's origin. Callbacks run only while the scene is Running, except that a system which arrives
 * after it has stopped hears its replay and runs the animate and transform phases once, with no
 * time passing. A callback that throws counts against the scene's engine-error tolerance.
 */
@ProviderType
public interface SceneWorld {
    /** The scene that this world belongs to. */
    Scene scene();

    /** What results call the tick in progress. The first is 1, since 0 is the scene's start. */
    default int tickNumber() {
        return (int) scene().ticks() + 1;
    }

    /** Hears a component's stored values, then its changes. Only during {@code attach}. */
    <T> void observe(ComponentType<T> type, ComponentObserver<T> observer);

    /** Keeps a component's values at hand. Only during {@code attach}. */
    <T> ComponentView<T> view(ComponentType<T> type);

    /** Runs in a phase of each frame, lower ranks first. Only during {@code attach}. */
    void on(Phase phase, int rank, Consumer<Frame> callback);

    /**
     * Whether the value being observed was stored before this system arrived, and so is no news.
     */
    boolean replaying();

    /**
     * Whether the local player was over the scene's parcels when this frame's phases began. False
     * before the first of them; from then on a portable scene always has the player. A server has
     * none.
     */
    boolean hasPlayer();

    /** Whether what rests without a player should run: the player is here, or this is a server. */
    default boolean attended() {
        return hasPlayer() || scene().space().authoritative();
    }

    /**
     * Hears {@link #hasPlayer} change, before that frame's phases. A system that arrives while the
     * player is there hears {@code entered} as a replay. Only during {@code attach}.
     */
    void onPlayer(Runnable entered, Runnable left);

    /**
     * Has the scene's first tick wait while the system is busy, as it waits for models: for up to
     * 30 s. Until then the scene counts as loading. Only during {@code attach}.
     */
    void delayFirstTick(BooleanSupplier busy);

    /** Runs when the system leaves the scene. Its result goes to the bundle's next version. */
    void onDetach(Supplier<ByteString> handOver);

    /** What the version before handed over; empty if there was none. */
    ByteString inherited();

    /** A last-write-wins component's value in the store; empty if it has none that is readable. */
    <T> Optional<T> get(ComponentType<T> type, int entity);

    /** Sets a component in the store. The script gets the last value of each tick. */
    <T> void put(ComponentType<T> type, int entity, T value);

    /** Adds to a grow-only component. The script gets each value once. */
    <T> void append(ComponentType<T> type, int entity, T value);

    /** Takes a last-write-wins component from an entity in the store. */
    void delete(ComponentType<?> type, int entity);

    /**
     * Lets the script write a component on other players' entities, which are otherwise closed to
     * it.
     */
    void allowOnPlayers(ComponentType<?> type);

    /** What its entities collide with. */
    Colliders colliders();

    /** Where its entities are. */
    Transforms transforms();

    /** What its entities look like. */
    Drawables drawables();

    /** The models on its entities. */
    Models models();

    /** Its files, decoded. */
    Assets assets();
}
