package dev.plinth.component.tween;

import decentraland.common.Vectors.Quaternion;
import decentraland.common.Vectors.Vector2;
import decentraland.common.Vectors.Vector3;
import decentraland.sdk.components.Tween.MoveRotateScale;
import decentraland.sdk.components.Tween.PBTween;
import decentraland.sdk.components.Tween.TextureMovementType;
import dev.plinth.api.render.Material;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.Transform;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** What each mode of a tween does to a Transform or to a texture's placement. */
final class Motions {
    /** Below this squared length a direction points nowhere. */
    private static final float NO_DIRECTION = 1e-12f;

    private Motions() {}

    /** Fills the parts that a MoveRotateScale leaves out from where the entity is. */
    static PBTween resolve(PBTween tween, Transform from) {
        if (!tween.hasMoveRotateScale()) {
            return tween;
        }
        MoveRotateScale given = tween.getMoveRotateScale();
        Vector3 position = message(from.position());
        Vector3 scale = message(from.scale());
        Quaternionf turn = from.rotation();
        Quaternion rotation =
                Quaternion.newBuilder().setX(turn.x).setY(turn.y).setZ(turn.z).setW(turn.w).build();
        return tween.toBuilder()
                .setMoveRotateScale(
                        MoveRotateScale.newBuilder()
                                .setPositionStart(
                                        given.hasPositionStart()
                                                ? given.getPositionStart()
                                                : position)
                                .setPositionEnd(
                                        given.hasPositionEnd() ? given.getPositionEnd() : position)
                                .setRotationStart(
                                        given.hasRotationStart()
                                                ? given.getRotationStart()
                                                : rotation)
                                .setRotationEnd(
                                        given.hasRotationEnd() ? given.getRotationEnd() : rotation)
                                .setScaleStart(
                                        given.hasScaleStart() ? given.getScaleStart() : scale)
                                .setScaleEnd(given.hasScaleEnd() ? given.getScaleEnd() : scale))
                .build();
    }

    /**
     * A mode with two ends takes the eased progress; a continuous one, the seconds since its last
     * move.
     */
    static void move(PBTween tween, float eased, float seconds, Transform transform) {
        switch (tween.getModeCase()) {
            case MOVE -> {
                var move = tween.getMove();
                lerp(move.getStart(), move.getEnd(), eased, transform.position());
                if (move.getFaceDirection()) {
                    face(vector(move.getEnd()).sub(vector(move.getStart())), transform.rotation());
                }
            }
            case ROTATE ->
                    slerp(
                            tween.getRotate().getStart(),
                            tween.getRotate().getEnd(),
                            eased,
                            transform.rotation());
            case SCALE ->
                    lerp(
                            tween.getScale().getStart(),
                            tween.getScale().getEnd(),
                            eased,
                            transform.scale());
            case MOVE_ROTATE_SCALE -> {
                var all = tween.getMoveRotateScale();
                lerp(all.getPositionStart(), all.getPositionEnd(), eased, transform.position());
                slerp(all.getRotationStart(), all.getRotationEnd(), eased, transform.rotation());
                lerp(all.getScaleStart(), all.getScaleEnd(), eased, transform.scale());
            }
            case MOVE_CONTINUOUS -> {
                Vector3f direction = vector(tween.getMoveContinuous().getDirection());
                if (direction.lengthSquared() > NO_DIRECTION) {
                    transform
                            .position()
                            .add(
                                    direction.normalize(
                                            tween.getMoveContinuous().getSpeed() * seconds));
                }
            }
            case ROTATE_CONTINUOUS ->
                    spin(
                            tween.getRotateContinuous().getDirection(),
                            tween.getRotateContinuous().getSpeed() * seconds,
                            transform.rotation());
            case TEXTURE_MOVE, TEXTURE_MOVE_CONTINUOUS, MODE_NOT_SET -> {}
        }
    }

    static Material.UvTransform moveTexture(
            PBTween tween, float eased, float seconds, Material.UvTransform uv) {
        TextureMovementType type =
                tween.hasTextureMove()
                        ? tween.getTextureMove().getMovementType()
                        : tween.getTextureMoveContinuous().getMovementType();
        boolean tiling = type == TextureMovementType.TMT_TILING;
        var value =
                tiling
                        ? new Vector2f(uv.scaleU(), uv.scaleV())
                        : new Vector2f(uv.offsetU(), uv.offsetV());
        Vector2f direction = vector(tween.getTextureMoveContinuous().getDirection());
        if (tween.hasTextureMove()) {
            vector(tween.getTextureMove().getStart())
                    .lerp(vector(tween.getTextureMove().getEnd()), eased, value);
        } else if (direction.lengthSquared() > NO_DIRECTION) {
            value.add(direction.normalize(tween.getTextureMoveContinuous().getSpeed() * seconds));
        }
        if (!value.isFinite()) {
            return uv;
        }
        return tiling
                ? new Material.UvTransform(uv.offsetU(), uv.offsetV(), value.x, value.y)
                : new Material.UvTransform(value.x, value.y, uv.scaleU(), uv.scaleV());
    }

    private static void face(Vector3f way, Quaternionf rotation) {
        if (way.lengthSquared() > NO_DIRECTION) {
            Pose.face(way.x, way.y, way.z, rotation);
        }
    }

    /** The direction gives only an axis, in the parent's space; one with none means upwards. */
    private static void spin(Quaternion direction, float degrees, Quaternionf rotation) {
        var axis = new Vector3f(direction.getX(), direction.getY(), direction.getZ());
        if (axis.lengthSquared() <= NO_DIRECTION) {
            axis.set(0, 1, 0);
        }
        unit(rotation)
                .premul(new Quaternionf().rotationAxis((float) Math.toRadians(degrees), axis));
    }

    private static void lerp(Vector3 start, Vector3 end, float eased, Vector3f result) {
        // Weighted, so that each end is reached exactly.
        vector(start).mul(1 - eased, result).fma(eased, vector(end));
    }

    /** Along the short arc, and past its ends where the easing overshoots. */
    private static void slerp(Quaternion start, Quaternion end, float eased, Quaternionf result) {
        unit(quaternion(start)).slerp(unit(quaternion(end)), eased, result).normalize();
    }

    private static Quaternionf unit(Quaternionf rotation) {
        return rotation.isFinite() && rotation.lengthSquared() > NO_DIRECTION
                ? rotation.normalize()
                : rotation.identity();
    }

    private static Quaternionf quaternion(Quaternion value) {
        return new Quaternionf(value.getX(), value.getY(), value.getZ(), value.getW());
    }

    private static Vector3f vector(Vector3 value) {
        return new Vector3f(value.getX(), value.getY(), value.getZ());
    }

    private static Vector2f vector(Vector2 value) {
        return new Vector2f(value.getX(), value.getY());
    }

    private static Vector3 message(Vector3f value) {
        return Vector3.newBuilder().setX(value.x).setY(value.y).setZ(value.z).build();
    }
}
