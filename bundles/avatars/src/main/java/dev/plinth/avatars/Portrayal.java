package dev.plinth.avatars;

import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.render.Deformation;
import dev.plinth.api.render.View;
import dev.plinth.api.space.DrawnAvatars;
import dev.plinth.api.space.Pose;
import dev.plinth.api.text.Typesetter;
import dev.plinth.avatars.plain.PlainAvatar;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Hands a troupe to whoever draws it. */
final class Portrayal implements DrawnAvatars {
    private static final double AVATAR_METRES = 128;
    private static final double TAG_METRES = 24;
    private static final float TAG_HEIGHT = 2.06f;

    /** Further off than this a tag grows, so that it stays legible. */
    private static final double TAG_FULL_SIZE_METRES = 4;

    private final Troupe troupe;
    private final Services services;
    private final Matrix4x3f matrix = new Matrix4x3f();
    private PlainAvatar.@Nullable Outfits plain;

    Portrayal(Troupe troupe, Services services) {
        this.troupe = troupe;
        this.services = services;
    }

    @Override
    public void forEachDrawable(View.Visitor visitor) {
        troupe.mark();
        for (Actor actor : troupe.actors()) {
            if (shows(actor, AVATAR_METRES) && actor.matrix(matrix).isFinite()) {
                Vector3dc feet = actor.pose().position();
                Deformation deformation = actor.animator.deformation();
                for (Assembly.Piece piece :
                        actor.dressing.pieces(actor.look(), troupe.wardrobe(), this::plain)) {
                    visitor.visitDeformed(
                            feet, matrix, piece.mesh(), piece.material(), deformation);
                }
                actor.performance.drawProps(feet, matrix, visitor);
            }
        }
    }

    @Override
    public void forEachPanel(View.PanelVisitor visitor) {
        troupe.mark();
        Pose camera = troupe.space.camera();
        services.find(Typesetter.class)
                .ifPresent(
                        typesetter -> {
                            for (Actor actor : troupe.actors()) {
                                if (shows(actor, TAG_METRES) && !actor.nameless) {
                                    Vector3dc feet = actor.pose().position();
                                    double growth =
                                            Math.sqrt(
                                                    Math.max(
                                                            1,
                                                            feet.distance(camera.position())
                                                                    / TAG_FULL_SIZE_METRES));
                                    matrix.translation(0, TAG_HEIGHT * actor.scale.y, 0)
                                            .rotate(camera.rotation())
                                            .scale((float) growth);
                                    visitor.visit(
                                            feet,
                                            matrix,
                                            actor.tag.panel(
                                                    new NameTag.Text(
                                                            nameOf(actor),
                                                            actor.talking,
                                                            actor.plate),
                                                    typesetter));
                                }
                            }
                        });
    }

    /** The player's own name would stand where they aim. */
    private String nameOf(Actor actor) {
        return actor.equals(troupe.local) ? "" : actor.look().name();
    }

    private boolean shows(Actor actor, double metres) {
        return actor.present
                && !actor.hidden
                && actor.pose().position().distance(troupe.space.camera().position()) < metres;
    }

    private PlainAvatar.Outfits plain() {
        if (plain == null) {
            plain = PlainAvatar.make();
        }
        return plain;
    }
}
