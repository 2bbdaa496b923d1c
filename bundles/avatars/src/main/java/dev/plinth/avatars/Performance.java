package dev.plinth.avatars;

import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.avatars.content.Act;
import dev.plinth.avatars.content.Loan;
import dev.plinth.avatars.content.Repertoire;
import dev.plinth.avatars.rig.Animator;
import java.util.Optional;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Plays the emote that one avatar has started, and ends it. */
final class Performance {
    /** How long an emote whose animation cannot be had is taken to last. */
    private static final double USUAL_SECONDS = 5;

    /**
     * A scene seats the player as it starts an emote, and a peer's emote overtakes its movement.
     */
    private static final double SETTLING_SECONDS = 0.5;

    private final Emoting emoting;
    private final Animator animator;
    private int seen;
    private boolean wanted;
    private double age;
    private @Nullable Loan<Act> loan;
    private @Nullable PropPose props;

    Performance(Emoting emoting, Animator animator) {
        this.emoting = emoting;
        this.animator = animator;
    }

    void update(double seconds, Repertoire repertoire, Actor actor) {
        PBAvatarEmoteCommand command = emoting.playing().orElse(null);
        if (emoting.count() != seen) {
            seen = emoting.count();
            wanted = command != null;
            age = 0;
            animator.rest();
            props = null;
        }
        // One load at a time, however fast emotes are started.
        boolean idle = loan == null || loan.done();
        if (command == null) {
            if (idle) {
                close();
            }
            return;
        }
        if (wanted && idle && !repertoire.busy()) {
            wanted = false;
            Loan<Act> next = repertoire.find(command.getEmoteUrn(), actor.look().attire().body());
            close();
            loan = next;
        }
        age += seconds;
        double played = emoting.played().orElse(0);
        if (age > SETTLING_SECONDS && !command.hasMask() && actor.moving()) {
            emoting.end(EmoteState.ES_INTERRUPTED);
        } else if (!wanted && loan != null && loan.done()) {
            played += seconds;
            play(command, loan.value(), played, actor.pose().position());
        }
        emoting.setPlayed(played);
    }

    private void play(
            PBAvatarEmoteCommand command, Optional<Act> found, double played, Vector3dc feet) {
        double length = found.map(act -> act.motion().seconds()).orElse(USUAL_SECONDS);
        boolean loops = command.getLoop() || found.filter(Act::loops).isPresent();
        if (found.flatMap(Act::scene).filter(scene -> hasLeft(scene, feet)).isPresent()) {
            emoting.end(EmoteState.ES_INTERRUPTED);
        } else if (!loops && played >= length) {
            emoting.end(EmoteState.ES_FINISHED);
        } else if (found.isPresent()) {
            double time = length > 0 ? played % length : 0;
            animator.act(found.get().motion(), time, command.hasMask());
            if (props == null) {
                props = found.get().props().map(PropPose::new).orElse(null);
            }
            if (props != null) {
                props.setTime(time);
            }
        }
    }

    private static boolean hasLeft(Scene scene, Vector3dc feet) {
        return scene.state().compareTo(SceneState.DISPOSING) >= 0
                || !scene.definition().manifest().covers(feet);
    }

    void drawProps(Vector3dc origin, Matrix4x3fc matrix, View.Visitor visitor) {
        if (props != null) {
            props.draw(origin, matrix, visitor);
        }
    }

    void close() {
        if (loan != null) {
            loan.close();
            loan = null;
        }
    }
}
