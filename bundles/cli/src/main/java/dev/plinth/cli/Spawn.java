package dev.plinth.cli;

import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.joml.Vector3d;

/** Brings the player to life in a scene. */
final class Spawn {
    private Spawn() {}

    /** The scene that is entered. It may be a portable one, which stands on no parcel. */
    static Optional<SceneDefinition> sceneOf(World world) {
        return world.resident().stream()
                .filter(scene -> scene.manifest().base().equals(world.start()))
                .filter(scene -> !world.streams())
                .findFirst()
                .or(world::arrival);
    }

    /** Starts to read who the player is, which may take as long as opening a window. */
    static CompletionStage<Optional<Profile>> identify(Toolbox tools) {
        return Identity.forScene(tools.services(), Identity::profile)
                .handle((user, _) -> Optional.ofNullable(user).map(Profile::of));
    }

    /** Before any scene loads, since a script's {@code main} asks for the player at once. */
    static void introduce(Space space, CompletionStage<Optional<Profile>> identity) {
        identity.toCompletableFuture().join().ifPresent(Crowd.of(space)::setLocal);
    }

    /** On empty land, the parcel stands in for the scene that options are relative to. */
    static void enter(Space space, World world, SceneOptions options, boolean window) {
        Parcel start = world.start();
        SceneManifest scene =
                sceneOf(world)
                        .map(SceneDefinition::manifest)
                        .orElseGet(() -> SceneManifest.builder(start).build());
        enter(space, scene, start, options, window);
    }

    /**
     * The player starts at the scene's spawn point, unless the parcel is neither that point's nor
     * the base. It gets the camera if someone steers it, and no option places the camera.
     */
    static void enter(
            Space space, SceneManifest scene, Parcel parcel, SceneOptions options, boolean window) {
        Viewpoint.enter(space, scene, options);
        Vector3d position = space.player().position();
        if (!parcel.equals(scene.base()) && !parcel.equals(Parcel.under(position))) {
            position.set(parcel.middle());
        }
        LocalPlayer player = LocalPlayer.of(space);
        player.spawn(
                (window || options.input != null)
                        && options.camera == null
                        && options.lookAt == null);
        scene.cameraTarget()
                .ifPresent(
                        target -> {
                            Pose feet = space.player();
                            player.lookAt(target);
                            feet.lookAt(new Vector3d(target.x(), feet.position().y, target.z()));
                        });
    }
}
