package dev.plinth.avatars;

import decentraland.sdk.components.AvatarNametag.PBAvatarNametag;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Panel;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import dev.plinth.avatars.look.Colors;
import dev.plinth.avatars.look.Look;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plates over one avatar: its name, and above that what a scene has given it. Metres. */
final class NameTag {
    private static final float LETTERS = 0.085f;
    private static final float HEIGHT = 0.14f;
    private static final float PADDING = 0.06f;
    private static final float GAP = 0.02f;
    private static final float BORDER = 0.008f;
    private static final Color BACKGROUND = Colors.rgb(0x161518).withAlpha(0.93f);
    private static final Color VOICE = Colors.rgb(0x4be37a);
    private static final List<Float> VOICE_BARS = List.of(0.04f, 0.08f, 0.055f);

    private final Panel panel = new Panel();
    private @Nullable Text shown;

    record Text(String name, boolean talking, @Nullable PBAvatarNametag plate) {}

    /** Its lower edge is at the origin. */
    Panel panel(Text text, Typesetter typesetter) {
        if (!text.equals(shown)) {
            shown = text;
            List<Quad> quads = layOut(text, typesetter);
            panel.change(() -> quads);
            panel.refresh();
        }
        return panel;
    }

    private static List<Quad> layOut(Text text, Typesetter typesetter) {
        var quads = new ArrayList<Quad>();
        float top = -HEIGHT;
        if (!text.name().isBlank()) {
            Rect area =
                    plate(quads, typeset(typesetter, text.name(), Color.WHITE), top, BACKGROUND);
            for (int bar = 0; text.talking() && bar < VOICE_BARS.size(); bar++) {
                float height = VOICE_BARS.get(bar);
                quads.add(
                        new Quad(
                                new Rect(
                                        area.right() + GAP + 0.026f * bar,
                                        top + (HEIGHT - height) / 2,
                                        0.016f,
                                        height),
                                VOICE,
                                new Fill.Shape(0.008f, 0)));
            }
            top -= HEIGHT + GAP;
        }
        PBAvatarNametag plate = text.plate();
        if (plate != null) {
            TextBlock label =
                    typeset(
                            typesetter,
                            Look.oneLine(plate.getLabel()),
                            plate.hasLabelColor() ? Colors.of(plate.getLabelColor()) : Color.WHITE);
            Rect area =
                    plate(
                            quads,
                            label,
                            top,
                            plate.hasBackgroundColor()
                                    ? Colors.of(plate.getBackgroundColor())
                                    : BACKGROUND);
            if (plate.hasBorderColor()) {
                quads.add(
                        new Quad(
                                area,
                                Colors.of(plate.getBorderColor()),
                                new Fill.Shape(HEIGHT / 2, BORDER)));
            }
        }
        return quads;
    }

    private static TextBlock typeset(Typesetter typesetter, String text, Color color) {
        return typesetter.layout(
                text,
                TextStyle.of(TextStyle.Font.SANS, LETTERS, color).inBold(),
                TextBox.UNBOUNDED);
    }

    private static Rect plate(List<Quad> quads, TextBlock text, float top, Color background) {
        // A block's width leaves out the spaces at its end, which are to widen a plate.
        float width =
                text.lines().getFirst().clusters().stream()
                        .map(TextBlock.Cluster::right)
                        .reduce(text.width(), Math::max);
        float full = Math.max(HEIGHT, width + 2 * PADDING);
        var area = new Rect(-full / 2, top, full, HEIGHT);
        quads.add(new Quad(area, background, new Fill.Shape(HEIGHT / 2, 0)));
        text.quads()
                .forEach(
                        quad ->
                                quads.add(
                                        quad.placed(
                                                -width / 2,
                                                top + (HEIGHT - text.height()) / 2,
                                                1)));
        return area;
    }
}
