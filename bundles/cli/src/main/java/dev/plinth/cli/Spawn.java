package dev.plinth.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.joml.Vector3d;

/** Brings the player to life in a scene. */
final class Spawn {
    private Spawn() {}

    /** The player gets the camera if someone steers it, and no option places the camera. */
    static void enter(Space space, SceneManifest scene, SceneOptions options, boolean window) {
        Viewpoint.enter(space, scene, options);
        LocalPlayer player = LocalPlayer.of(space);
        player.spawn(
                (window || options.input != null)
                        && options.camera == null
                        && options.lookAt == null);
        cameraTarget(scene)
                .ifPresent(
                        target -> {
                            Pose feet = space.player();
                            player.lookAt(target);
                            feet.lookAt(new Vector3d(target.x, feet.position().y, target.z));
                        });
    }

    private static Optional<Vector3d> cameraTarget(SceneManifest scene) {
        JsonNode points;
        try {
            points = new ObjectMapper().readTree(scene.json()).path("spawnPoints");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        JsonNode target =
                points.valueStream()
                        .filter(point -> point.path("default").asBoolean())
                        .findFirst()
                        .orElse(points.path(0))
                        .path("cameraTarget");
        return Optional.of(target)
                .filter(JsonNode::isObject)
                .map(
                        at ->
                                new Vector3d(
                                        at.path("x").asDouble(),
                                        at.path("y").asDouble(),
                                        at.path("z").asDouble()))
                .filter(Vector3d::isFinite)
                .map(at -> at.add(scene.base().corner()));
    }
}
