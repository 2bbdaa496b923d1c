package dev.plinth.system.restrictedactions;

import static java.util.concurrent.CompletableFuture.completedStage;

import decentraland.common.Vectors.Vector3;
import decentraland.kernel.apis.RestrictedActions.MovePlayerToRequest;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.player.Locomotion;
import dev.plinth.api.player.Locomotion.Move;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves the player within a scene. */
final class Moves {
    private final Services services;
    private final Gate gate;

    Moves(Services services, Gate gate) {
        this.services = services;
        this.gate = gate;
    }

    CompletionStage<Boolean> movePlayerTo(Scene scene, MovePlayerToRequest request) {
        Permission.ALLOW_TO_MOVE_PLAYER_INSIDE_SCENE.require(scene);
        Move move = moveOf(scene, request);
        return gate.inside(
                scene,
                () -> {
                    if (!scene.definition().manifest().covers(move.feet())) {
                        throw new Rejection("newRelativePosition is outside the scene's parcels");
                    }
                    return services.find(Locomotion.class)
                            .map(locomotion -> locomotion.move(scene, move))
                            .orElseGet(() -> completedStage(jump(scene.space(), move)));
                });
    }

    /** With nothing to walk it, the player is only a pose, which arrives at once. */
    private static boolean jump(Space space, Move move) {
        Pose player = space.player();
        player.position().set(move.feet());
        move.avatarTarget()
                .or(move::cameraTarget)
                .ifPresent(
                        target ->
                                player.lookAt(
                                        new Vector3d(target.x(), move.feet().y(), target.z())));
        return true;
    }

    private static Move moveOf(Scene scene, MovePlayerToRequest request) {
        if (!request.hasNewRelativePosition()) {
            throw new Rejection("newRelativePosition is missing");
        }
        if (!Float.isFinite(request.getDuration())) {
            throw new Rejection("duration must be finite");
        }
        return new Move(
                inWorld(scene, request.getNewRelativePosition(), "newRelativePosition"),
                request.hasCameraTarget()
                        ? Optional.of(inWorld(scene, request.getCameraTarget(), "cameraTarget"))
                        : Optional.empty(),
                request.hasAvatarTarget()
                        ? Optional.of(inWorld(scene, request.getAvatarTarget(), "avatarTarget"))
                        : Optional.empty(),
                Math.max(0, request.getDuration()));
    }

    private static Vector3dc inWorld(Scene scene, Vector3 relative, String field) {
        Vector3d point =
                scene.definition()
                        .manifest()
                        .base()
                        .corner()
                        .add(relative.getX(), relative.getY(), relative.getZ());
        if (!point.isFinite()) {
            throw new Rejection(field + " must be finite");
        }
        return point;
    }
}
