package dev.plinth.avatars;

import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import dev.plinth.api.render.View;
import dev.plinth.avatars.content.Act;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;

/** An emote's props, as one avatar shows them. */
final class PropPose {
    private final Act.Props props;
    private final Posture posture;
    private final Matrix4x3f placed = new Matrix4x3f();

    PropPose(Act.Props props) {
        this.props = props;
        posture = new Posture(props.model());
    }

    void setTime(double seconds) {
        posture.set(
                props.clips().stream()
                        .map(clip -> new ClipTime(clip, (float) seconds, 1, 0))
                        .toList());
    }

    void draw(Vector3dc origin, Matrix4x3fc matrix, View.Visitor visitor) {
        for (Model.Part part : props.parts()) {
            boolean skinned =
                    part.mesh().joints() > 0
                            && props.model().nodes().get(part.node()).skin() != Model.NONE;
            if (skinned || matrix.mul(posture.matrix(part.node()), placed).isFinite()) {
                visitor.visitDeformed(
                        origin,
                        skinned ? matrix : placed,
                        part.mesh(),
                        part.material(),
                        posture.deformation(part.node()));
            }
        }
    }
}
