package dev.plinth.cli;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SpawnPoint;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where the camera starts, and what it faces, relative to a scene's base. */
record Viewpoint(Vector3dc position, Vector3dc target) {
    /** An overview of more land than this shows little but haze. */
    private static final double WIDEST_OVERVIEW = 512;

    /** Metres behind the player, about where the third person's camera is. */
    private static final double STEP_BACK = 2.5;

    /**
     * From the south and above, with all of the parcels in a landscape picture. A scene too wide
     * for that is seen from behind a player at its spawn point.
     */
    static Viewpoint overviewOf(SceneManifest scene) {
        var min = new Vector3d(Double.POSITIVE_INFINITY);
        var max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Parcel parcel : scene.parcels().isEmpty() ? List.of(scene.base()) : scene.parcels()) {
            Vector3d corner = parcel.corner().sub(scene.base().corner());
            min.min(corner);
            max.max(corner.add(Parcel.SIZE, 0, Parcel.SIZE));
        }
        double extent = Math.max(max.x - min.x, max.z - min.z);
        Optional<Vector3dc> faced = scene.spawnPoint().flatMap(SpawnPoint::cameraTarget);
        if (extent > WIDEST_OVERVIEW && faced.isPresent()) {
            Vector3d eyes = new Vector3d(scene.spawn()).add(0, LocalPlayer.EYE_HEIGHT, 0);
            double heading = Math.atan2(faced.get().x() - eyes.x, faced.get().z() - eyes.z);
            return new Viewpoint(
                    eyes.sub(new Vector3d(0, 0, STEP_BACK).rotateY(heading)), faced.get());
        }
        double middle = (min.x + max.x) / 2;
        return new Viewpoint(
                new Vector3d(middle, 0.45 * extent, min.z - 0.55 * extent),
                new Vector3d(middle, 2, (min.z + max.z) / 2));
    }

    /** Stands the player at the scene's spawn, and aims the camera as the options say. */
    static void enter(Space space, SceneManifest scene, SceneOptions options) {
        Vector3d origin = scene.base().corner();
        Viewpoint overview = overviewOf(scene);
        space.player().position().set(origin).add(scene.spawn());
        space.camera()
                .position()
                .set(origin)
                .add(Objects.requireNonNullElse(options.camera, overview.position));
        space.camera()
                .lookAt(origin.add(Objects.requireNonNullElse(options.lookAt, overview.target)));
    }
}
