package dev.plinth.system.testing;

import decentraland.common.Vectors;
import decentraland.kernel.apis.Testing.SetCameraTransformTestCommand;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotRequest;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Turns the scene-relative poses of requests into world space. */
final class Poses {
    private static final float MAX_METRES = 1e6f;

    /** The SDK checks the camera against its request to 1e-7, so a unit rotation stays as given. */
    private static final float UNIT_TOLERANCE = 1e-4f;

    private Poses() {}

    static Pose of(Scene scene, SetCameraTransformTestCommand command) {
        var pose = new Pose();
        SetCameraTransformTestCommand.Vector3 at = command.getPosition();
        pose.position()
                .set(point(scene, "position", new Vector3d(at.getX(), at.getY(), at.getZ())));
        SetCameraTransformTestCommand.Quaternion turn = command.getRotation();
        Quaternionf rotation =
                pose.rotation().set(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
        float lengthSquared = rotation.lengthSquared();
        if (!Float.isFinite(lengthSquared)) {
            throw new Rejection("rotation must be a finite quaternion");
        }
        if (lengthSquared < Float.MIN_NORMAL) {
            rotation.identity();
        } else if (Math.abs(lengthSquared - 1) > UNIT_TOLERANCE) {
            rotation.normalize();
        }
        return pose;
    }

    static Pose of(Scene scene, TakeAndCompareScreenshotRequest request) {
        var pose = new Pose();
        pose.position().set(point(scene, "cameraPosition", vector(request.getCameraPosition())));
        pose.lookAt(point(scene, "cameraTarget", vector(request.getCameraTarget())));
        return pose;
    }

    static Pose copy(Pose from, Pose to) {
        to.position().set(from.position());
        to.rotation().set(from.rotation());
        return to;
    }

    private static Vector3d vector(Vectors.Vector3 vector) {
        return new Vector3d(vector.getX(), vector.getY(), vector.getZ());
    }

    private static Vector3d point(Scene scene, String field, Vector3d relative) {
        if (!relative.isFinite() || relative.length() > MAX_METRES) {
            throw new Rejection(field + " must be finite, and within 1000000 m of the scene");
        }
        return relative.add(scene.definition().manifest().base().corner());
    }
}
