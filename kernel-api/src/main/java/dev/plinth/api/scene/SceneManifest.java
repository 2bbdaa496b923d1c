package dev.plinth.api.scene;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.joml.Vector3dc;

/**
 * What the engine reads from {@code scene.json}. Start from {@link #builder}. Immutable.
 *
 * @param main the script's path among the scene's files; empty if it is not {@link #scripted}
 * @param base the parcel whose corner is the scene's origin
 * @param spawnPoint the default one of those listed, or else the first
 * @param portable whether the scene follows the player instead of standing on parcels
 * @param permissions the names under {@code requiredPermissions}
 * @param fixedTime the second of the day at which the scene stops the sky, if it does
 * @param sdk6 whether {@code runtimeVersion} is other than 7, so that a {@link ScriptAdapter} must
 *     run it
 * @param authoritative whether it sets {@code authoritativeMultiplayer}
 * @param featureToggles as they are written; see {@link #toggles}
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
        boolean authoritative,
        Map<String, String> featureToggles,
        String json) {
    private static final int DAY_SECONDS = 24 * 60 * 60;

    /** Decentraland's day takes two hours. */
    private static final int DAYS_PER_REAL_DAY = 12;

    /** Copies the collections. */
    public SceneManifest {
        parcels = List.copyOf(parcels);
        permissions = Set.copyOf(permissions);
        featureToggles = Map.copyOf(featureToggles);
    }

    /** Starts from one parcel of empty land: no title, no script, and nothing set. */
    public static Builder builder(Parcel base) {
        return new Builder().land(base, List.of(base));
    }

    /** Starts from this manifest. */
    public Builder toBuilder() {
        return builder(base)
                .title(title)
                .main(main)
                .land(base, parcels)
                .spawnPoint(spawnPoint)
                .portable(portable)
                .permissions(permissions)
                .fixedTime(fixedTime)
                .sdk6(sdk6)
                .authoritative(authoritative)
                .featureToggles(featureToggles)
                .json(json);
    }

    /** Whether a feature, such as {@code voiceChat}, has this state, in any letter case. */
    public boolean toggles(String feature, String state) {
        return featureToggles.getOrDefault(feature, "").strip().equalsIgnoreCase(state);
    }

    /**
     * Whether a point in world space is over one of the parcels. A portable scene is everywhere.
     */
    public boolean covers(Vector3dc point) {
        return portable || (point.isFinite() && parcels.contains(Parcel.under(point)));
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

    /** Collects a manifest's parts. For one thread at a time. */
    public static final class Builder {
        private Parcel base = new Parcel(0, 0);
        private List<Parcel> parcels = List.of();
        private String title = "";
        private String main = "";
        private Optional<SpawnPoint> spawnPoint = Optional.empty();
        private boolean portable;
        private Set<String> permissions = Set.of();
        private OptionalInt fixedTime = OptionalInt.empty();
        private boolean sdk6;
        private boolean authoritative;
        private Map<String, String> featureToggles = Map.of();
        private String json = "{}";

        private Builder() {}

        /** Sets the base, and the parcels. */
        public Builder land(Parcel newBase, List<Parcel> newParcels) {
            base = newBase;
            parcels = newParcels;
            return this;
        }

        /** Sets {@link SceneManifest#title()}. */
        public Builder title(String value) {
            title = value;
            return this;
        }

        /** Sets {@link SceneManifest#main()}. */
        public Builder main(String value) {
            main = value;
            return this;
        }

        /** Sets {@link SceneManifest#spawnPoint()}. */
        public Builder spawnPoint(Optional<SpawnPoint> value) {
            spawnPoint = value;
            return this;
        }

        /** Sets {@link SceneManifest#portable()}. */
        public Builder portable(boolean value) {
            portable = value;
            return this;
        }

        /** Sets {@link SceneManifest#permissions()}. */
        public Builder permissions(Set<String> value) {
            permissions = value;
            return this;
        }

        /** Sets {@link SceneManifest#fixedTime()}. */
        public Builder fixedTime(OptionalInt value) {
            fixedTime = value;
            return this;
        }

        /** Sets {@link SceneManifest#sdk6()}. */
        public Builder sdk6(boolean value) {
            sdk6 = value;
            return this;
        }

        /** Sets {@link SceneManifest#authoritative()}. */
        public Builder authoritative(boolean value) {
            authoritative = value;
            return this;
        }

        /** Sets {@link SceneManifest#featureToggles()}. */
        public Builder featureToggles(Map<String, String> value) {
            featureToggles = value;
            return this;
        }

        /** Sets {@link SceneManifest#json()}. */
        public Builder json(String value) {
            json = value;
            return this;
        }

        /** The manifest. */
        public SceneManifest build() {
            return new SceneManifest(
                    title,
                    main,
                    base,
                    parcels,
                    spawnPoint,
                    portable,
                    permissions,
                    fixedTime,
                    sdk6,
                    authoritative,
                    featureToggles,
                    json);
        }
    }
}
