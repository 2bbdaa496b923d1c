package dev.plinth.api.comms;

import dev.plinth.api.space.Pose;
import org.joml.Vector3f;

/** Another player, as this engine shows them in the present frame. Frame thread only. */
public final class Avatar {
    private final Pose pose = new Pose();
    private final Vector3f velocity = new Vector3f();
    private final Emoting emoting = new Emoting();
    private Profile profile;
    private boolean airborne;

    /** Makes one who stands at the origin, and is in no {@link Crowd} yet. */
    public Avatar(Profile profile) {
        this.profile = profile;
    }

    /** The same object until the profile changes. */
    public Profile profile() {
        return profile;
    }

    /** Replaces the profile with a later one of the same address. */
    public void setProfile(Profile later) {
        if (!later.address().equals(profile.address())) {
            throw new IllegalArgumentException("an avatar cannot change its address");
        }
        profile = later;
    }

    /** At the feet, interpolated. Always finite. */
    public Pose pose() {
        return pose;
    }

    /** How the pose is moving, in metres a second. */
    public Vector3f velocity() {
        return velocity;
    }

    /** What the player is acting out. */
    public Emoting emoting() {
        return emoting;
    }

    /** Whether the player is jumping or falling. */
    public boolean airborne() {
        return airborne;
    }

    /** For the bundle that hears the player. */
    public void setAirborne(boolean airborne) {
        this.airborne = airborne;
    }
}
