package dev.plinth.api.scene;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.joml.Vector3dc;

/**
 * What the engine reads from {@code scene.json}. Immutable.
 *
 * @param main the script's path among the scene's files; empty if it is not {@link #scripted}
 * @param base the parcel whose corner is the scene's origin
 * @param spawnPoint the default one of those listed, or else the first
 * @param portable whether the scene follows the player instead of standing on parcels
 * @param permissions the names under {@code requiredPermissions}
 * @param fixedTime the second of the day at which the scene stops the sky, if it does
 * @param sdk6 whether {@code runtimeVersion} is other than 7, so that a {@link ScriptAdapter} must
 *     run it
 * @param json the whole file, for whatever else a bundle needs
 */
public record SceneManifest(
        String title,
        String main,
        Parcel base,
        List<Parcel> parcels,
        Optional<SpawnPoint> spawnPoint,
        boolean portable,
        Set<String> permissions,
        OptionalInt fixedTime,
        boolean sdk6,
        String json) {
    private static final int DAY_SECONDS = 24 * 60 * 60;

    /** Decentraland's day takes two hours. */
    private static final int DAYS_PER_REAL_DAY = 12;

    /** Copies the collections. */
    public SceneManifest {
        parcels = List.copyOf(parcels);
        permissions = Set.copyOf(permissions);
    }

    /**
     * Whether a point in world space is over one of the parcels. A portable scene is everywhere.
     */
    public boolean covers(Vector3dc point) {
        return portable || (point.isFinite() && parcels.contains(Parcel.under(point)));
    }

    /** An SDK7 scene. */
    public SceneManifest(
            String title,
            String main,
            Parcel base,
            List<Parcel> parcels,
            Vector3dc spawn,
            boolean portable,
            Set<String> permissions,
            OptionalInt fixedTime,
            String json) {
        this(
                title,
                main,
                base,
                parcels,
                Optional.of(new SpawnPoint(spawn, Optional.empty())),
                portable,
                permissions,
                fixedTime,
                false,
                json);
    }

    /** An SDK7 scene whose sky follows the cycle of day and night. */
    public SceneManifest(
            String title,
            String main,
            Parcel base,
            List<Parcel> parcels,
            Vector3dc spawn,
            boolean portable,
            Set<String> permissions,
            String json) {
        this(title, main, base, parcels, spawn, portable, permissions, OptionalInt.empty(), json);
    }

    /**
     * Whether the scene has a script. One without needs no script engine: it runs at once and ticks
     * in each frame, and a bundle's {@code ComponentSystem} writes its store.
     */
    public boolean scripted() {
        return !main.isEmpty();
    }

    /** Where a player starts, relative to the origin: without a spawn point, the base's middle. */
    public Vector3dc spawn() {
        return spawnPoint.map(SpawnPoint::position).orElseGet(() -> new Parcel(0, 0).middle());
    }

    /** What a player who starts here faces, in world space. */
    public Optional<Vector3dc> cameraTarget() {
        return spawnPoint
                .flatMap(SpawnPoint::cameraTarget)
                .map(target -> base.corner().add(target));
    }

    /** The seconds since midnight in this scene, at a real time in seconds since 1970. */
    public int timeOfDay(double epochSeconds) {
        return Math.floorMod(
                fixedTime.isPresent()
                        ? fixedTime.getAsInt()
                        : (long) (epochSeconds * DAYS_PER_REAL_DAY),
                DAY_SECONDS);
    }
}
