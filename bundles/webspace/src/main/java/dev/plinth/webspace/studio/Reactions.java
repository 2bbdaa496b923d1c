package dev.plinth.webspace.studio;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Emoji that rise over the heads of the players who sent them. */
final class Reactions {
    private static final Logger LOG = LoggerFactory.getLogger(Reactions.class);
    private static final double SECONDS = 3;
    private static final int MOST_EACH = 6;
    private static final float METRES = 0.45f;

    private record Reaction(String address, String emoji, double at) {}

    private final Space space;
    private final List<Reaction> rising = new ArrayList<>();

    Reactions(Space space) {
        this.space = space;
    }

    void add(String address, String name, String emoji) {
        if (rising.stream().filter(each -> each.address.equals(address)).count() < MOST_EACH) {
            LOG.info("{} reacts with {}", name, emoji);
            rising.add(new Reaction(address, emoji, space.epochSeconds()));
        }
    }

    void draw(Supplier<Optional<Typesetter>> typesetter) {
        rising.removeIf(each -> space.epochSeconds() - each.at > SECONDS);
        for (Reaction each : rising) {
            double age = (space.epochSeconds() - each.at) / SECONDS;
            Pose feet =
                    Crowd.of(space).avatars().stream()
                            .filter(avatar -> avatar.profile().address().equals(each.address))
                            .map(Avatar::pose)
                            .findFirst()
                            .orElse(space.player());
            Vector3d place =
                    new Vector3d(feet.position()).add(0, LocalPlayer.EYE_HEIGHT + 0.7 + age, 0);
            Vector3d seen =
                    space.camera()
                            .rotation()
                            .transformInverse(place.sub(space.camera().position()));
            if (seen.z > 0.5) {
                typesetter
                        .get()
                        .ifPresent(
                                letters ->
                                        draw(
                                                letters,
                                                each.emoji,
                                                seen,
                                                (float) Math.min(1, 3 * (1 - age))));
            }
        }
    }

    private void draw(Typesetter typesetter, String emoji, Vector3dc seen, float opacity) {
        Viewport viewport = space.viewport();
        float pixelsPerMetre = (float) (Lens.depth(viewport) / seen.z());
        TextBlock block =
                typesetter.layout(
                        emoji,
                        TextStyle.of(TextStyle.Font.SANS, 64, Color.WHITE),
                        TextBox.UNBOUNDED);
        float zoom = METRES * pixelsPerMetre / block.height();
        viewport.draw(
                new Sheet(
                        Sheet.Plane.SCENE,
                        0,
                        viewport.size().width() / 2f + (float) seen.x() * pixelsPerMetre,
                        viewport.size().height() / 2f - (float) seen.y() * pixelsPerMetre,
                        block.quads().stream()
                                .map(
                                        quad ->
                                                quad.placed(
                                                        -block.width() * zoom / 2,
                                                        -block.height() * zoom / 2,
                                                        zoom))
                                .toList(),
                        Optional.empty(),
                        Color.WHITE.withAlpha(opacity),
                        List.of()));
    }
}
