package dev.plinth.api.render;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import java.util.List;
import java.util.Optional;

/** The box around a scene's parcels, in metres from its origin. It has no floor. Immutable. */
public record SceneBounds(float minX, float minZ, float maxX, float maxZ, float height) {
    private static final double METRES_PER_DOUBLING = 20;

    /** Empty for a portable scene, which may draw anywhere. Any thread. */
    public static Optional<SceneBounds> of(SceneManifest manifest) {
        List<Parcel> parcels = manifest.parcels();
        if (manifest.portable() || parcels.isEmpty()) {
            return Optional.empty();
        }
        Parcel base = manifest.base();
        var xs = parcels.stream().mapToInt(parcel -> parcel.x() - base.x()).summaryStatistics();
        var zs = parcels.stream().mapToInt(parcel -> parcel.y() - base.y()).summaryStatistics();
        return Optional.of(
                new SceneBounds(
                        (float) Parcel.SIZE * xs.getMin(),
                        (float) Parcel.SIZE * zs.getMin(),
                        Parcel.SIZE * (xs.getMax() + 1f),
                        Parcel.SIZE * (zs.getMax() + 1f),
                        (float)
                                (METRES_PER_DOUBLING
                                        * Math.log(parcels.size() + 1)
                                        / Math.log(2))));
    }
}
