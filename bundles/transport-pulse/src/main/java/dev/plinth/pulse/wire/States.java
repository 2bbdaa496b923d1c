package dev.plinth.pulse.wire;

import static decentraland.pulse.PulseShared.PlayerAnimationFlags.FALLING_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.GROUNDED_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.HEAD_PITCH_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.HEAD_YAW_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.LONG_FALL_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.LONG_JUMP_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.POINTING_AT_VALUE;
import static decentraland.pulse.PulseShared.PlayerAnimationFlags.STUNNED_VALUE;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.api.scene.Parcel;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Translates between RFC 4's movement and Pulse's quantised state. */
public final class States {
    private States() {}

    /** Empty outside the {@link Grid}. */
    public static Optional<PlayerState> encode(Movement movement) {
        Parcel parcel =
                Parcel.under(new Vector3d(movement.getPositionX(), 0, movement.getPositionZ()));
        if (!Grid.holds(parcel)) {
            return Optional.empty();
        }
        var state =
                PlayerState.newBuilder()
                        .setParcelIndex(Grid.index(parcel))
                        .setPositionX(
                                Scale.IN_PARCEL.encode(
                                        movement.getPositionX() - parcel.x() * Parcel.SIZE))
                        .setPositionY(Scale.HEIGHT.encode(movement.getPositionY()))
                        .setPositionZ(
                                Scale.IN_PARCEL.encode(
                                        movement.getPositionZ() - parcel.y() * Parcel.SIZE))
                        .setVelocityX(Velocity.encode(movement.getVelocityX()))
                        .setVelocityY(Velocity.encode(movement.getVelocityY()))
                        .setVelocityZ(Velocity.encode(movement.getVelocityZ()))
                        .setRotationY(angle(movement.getRotationY()))
                        .setMovementBlend(
                                Scale.MOVEMENT_BLEND.encode(movement.getMovementBlendValue()))
                        .setSlideBlend(Scale.SLIDE_BLEND.encode(movement.getSlideBlendValue()))
                        .setStateFlags(flags(movement))
                        .setGlideStateValue(movement.getGlideStateValue())
                        .setJumpCount(movement.getJumpCount());
        if (movement.getHeadIkYawEnabled()) {
            state.setHeadYaw(angle(movement.getHeadYaw()));
        }
        if (movement.getHeadIkPitchEnabled()) {
            state.setHeadPitch(angle(movement.getHeadPitch()));
        }
        if (movement.getIsPointingAt()) {
            state.setPointAtX(Scale.POINT_ACROSS.encode(movement.getPointAtX()))
                    .setPointAtY(Scale.POINT_HEIGHT.encode(movement.getPointAtY()))
                    .setPointAtZ(Scale.POINT_ACROSS.encode(movement.getPointAtZ()));
        }
        return Optional.of(state.build());
    }

    /** Leaves out the timestamp, and whether it is a teleport. */
    public static Movement.Builder decode(PlayerState state) {
        Vector3d position = position(state);
        int flags = state.getStateFlags();
        var movement =
                Movement.newBuilder()
                        .setPositionX((float) position.x)
                        .setPositionY((float) position.y)
                        .setPositionZ((float) position.z)
                        .setVelocityX(Velocity.decode(state.getVelocityX()))
                        .setVelocityY(Velocity.decode(state.getVelocityY()))
                        .setVelocityZ(Velocity.decode(state.getVelocityZ()))
                        .setRotationY(Scale.DEGREES.decode(state.getRotationY()))
                        .setMovementBlendValue(
                                Scale.MOVEMENT_BLEND.decode(state.getMovementBlend()))
                        .setSlideBlendValue(Scale.SLIDE_BLEND.decode(state.getSlideBlend()))
                        .setIsGrounded((flags & GROUNDED_VALUE) != 0)
                        .setIsLongJump((flags & LONG_JUMP_VALUE) != 0)
                        .setIsLongFall((flags & LONG_FALL_VALUE) != 0)
                        .setIsFalling((flags & FALLING_VALUE) != 0)
                        .setIsStunned((flags & STUNNED_VALUE) != 0)
                        .setGlideStateValue(state.getGlideStateValue())
                        .setJumpCount(state.getJumpCount());
        // A delta cannot take a field away, so these may linger after their flag has gone.
        if ((flags & HEAD_YAW_VALUE) != 0) {
            movement.setHeadIkYawEnabled(true).setHeadYaw(Scale.DEGREES.decode(state.getHeadYaw()));
        }
        if ((flags & HEAD_PITCH_VALUE) != 0) {
            movement.setHeadIkPitchEnabled(true)
                    .setHeadPitch(Scale.DEGREES.decode(state.getHeadPitch()));
        }
        if ((flags & POINTING_AT_VALUE) != 0) {
            movement.setIsPointingAt(true)
                    .setPointAtX(Scale.POINT_ACROSS.decode(state.getPointAtX()))
                    .setPointAtY(Scale.POINT_HEIGHT.decode(state.getPointAtY()))
                    .setPointAtZ(Scale.POINT_ACROSS.decode(state.getPointAtZ()));
        }
        return movement;
    }

    public static Vector3d position(PlayerState state) {
        return Grid.parcel(state.getParcelIndex())
                .corner()
                .add(
                        Scale.IN_PARCEL.decode(state.getPositionX()),
                        Scale.HEIGHT.decode(state.getPositionY()),
                        Scale.IN_PARCEL.decode(state.getPositionZ()));
    }

    /** Whether each code is within its bits. */
    public static boolean valid(PlayerState state) {
        return Grid.holds(state.getParcelIndex())
                && IntStream.of(state.getPositionX(), state.getPositionZ())
                        .allMatch(Scale.IN_PARCEL::holds)
                && Scale.HEIGHT.holds(state.getPositionY())
                && IntStream.of(state.getVelocityX(), state.getVelocityY(), state.getVelocityZ())
                        .allMatch(Velocity::holds)
                && IntStream.of(state.getRotationY(), state.getHeadYaw(), state.getHeadPitch())
                        .allMatch(Scale.DEGREES::holds)
                && Scale.MOVEMENT_BLEND.holds(state.getMovementBlend())
                && Scale.SLIDE_BLEND.holds(state.getSlideBlend())
                && IntStream.of(state.getPointAtX(), state.getPointAtZ())
                        .allMatch(Scale.POINT_ACROSS::holds)
                && Scale.POINT_HEIGHT.holds(state.getPointAtY());
    }

    private static int angle(float degrees) {
        float turned = degrees % 360;
        return Scale.DEGREES.encode(turned < 0 ? turned + 360 : turned);
    }

    private static int flags(Movement movement) {
        return (movement.getIsGrounded() ? GROUNDED_VALUE : 0)
                | (movement.getIsLongJump() ? LONG_JUMP_VALUE : 0)
                | (movement.getIsLongFall() ? LONG_FALL_VALUE : 0)
                | (movement.getIsFalling() ? FALLING_VALUE : 0)
                | (movement.getIsStunned() ? STUNNED_VALUE : 0)
                | (movement.getHeadIkYawEnabled() ? HEAD_YAW_VALUE : 0)
                | (movement.getHeadIkPitchEnabled() ? HEAD_PITCH_VALUE : 0)
                | (movement.getIsPointingAt() ? POINTING_AT_VALUE : 0);
    }
}
