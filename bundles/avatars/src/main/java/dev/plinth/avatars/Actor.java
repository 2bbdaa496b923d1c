package dev.plinth.avatars;

import decentraland.sdk.components.AvatarNametag.PBAvatarNametag;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.space.Pose;
import dev.plinth.avatars.content.Repertoire;
import dev.plinth.avatars.look.Look;
import dev.plinth.avatars.rig.Animator;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One avatar: the local player's, another player's, or a scene's own. */
final class Actor {
    /** Metres a second above which an avatar is no longer standing. */
    private static final double STIRRING = 0.5;

    /** Metres in one frame. */
    private static final double TELEPORT = 2;

    final Vector3f velocity = new Vector3f();
    final Vector3f scale = new Vector3f(1);
    final Emoting emoting;
    final Animator animator;
    final Performance performance;
    final Dressing dressing = new Dressing();
    final NameTag tag = new NameTag();
    boolean airborne;
    boolean talking;

    /** Whether its owner wants it drawn. */
    boolean present = true;

    /** What scenes ask for, gathered anew for each picture. */
    boolean hidden;

    boolean nameless;
    @Nullable PBAvatarNametag plate;

    private final Pose pose;
    private final Vector3d before;
    private boolean leapt;
    private Look look;
    private @Nullable Profile profile;

    Actor(Pose pose, Emoting emoting, Look look, int seed) {
        this.pose = pose;
        this.emoting = emoting;
        this.look = look;
        before = new Vector3d(pose.position());
        animator = new Animator(seed);
        performance = new Performance(emoting, animator);
    }

    Pose pose() {
        return pose;
    }

    Look look() {
        return look;
    }

    void setLook(Look next) {
        look = next;
    }

    /** In lower case; empty for a scene's own avatar, and until the player's profile is known. */
    String address() {
        return profile == null ? "" : profile.address();
    }

    @SuppressWarnings("ReferenceEquality") // A profile is the same object until it changes.
    void follow(Profile next, boolean local) {
        if (next != profile) {
            profile = next;
            look = Look.of(next, local);
        }
    }

    void update(double seconds, Repertoire repertoire) {
        dressing.update(seconds);
        leapt = before.distance(pose.position()) > TELEPORT;
        before.set(pose.position());
        if (!velocity.isFinite()) {
            velocity.zero();
        }
        animator.advance(seconds, velocity, airborne);
        performance.update(seconds, repertoire, this);
    }

    /** Whether it walks, jumps or has been teleported. */
    boolean moving() {
        return leapt || animator.speed() > STIRRING || (airborne && velocity.y > STIRRING);
    }

    /** From the avatar's space to the world's, but for its position. */
    Matrix4x3f matrix(Matrix4x3f into) {
        return into.rotation(pose.rotation()).scale(scale);
    }

    void close() {
        dressing.close();
        performance.close();
    }
}
