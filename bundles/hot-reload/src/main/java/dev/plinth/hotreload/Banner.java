package dev.plinth.hotreload;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows problems across the top of the picture. */
final class Banner {
    private static final Color BACKGROUND = new Color(0.2f, 0.004f, 0.004f, 0.94f);
    private static final int MAX_LINES = 12;
    private static final float LINES_PER_PICTURE = 48;
    private static final float LEAST_TEXT_PIXELS = 12;

    private Banner() {}

    static void show(Viewport viewport, Services services, List<String> problems) {
        if (problems.isEmpty()) {
            return;
        }
        viewport.note(problems.getFirst().lines().findFirst().orElse(""));
        services.find(Typesetter.class)
                .ifPresent(typesetter -> draw(viewport, typesetter, String.join("\n\n", problems)));
    }

    private static void draw(Viewport viewport, Typesetter typesetter, String text) {
        Size size = viewport.size();
        float em = Math.max(LEAST_TEXT_PIXELS, Math.round(size.height() / LINES_PER_PICTURE));
        TextBlock block =
                typesetter.layout(
                        text,
                        TextStyle.of(TextStyle.Font.MONO, em, Color.WHITE),
                        new TextBox(
                                Math.max(em, size.width() - 2 * em),
                                TextBox.Align.LEFT,
                                0,
                                MAX_LINES,
                                false));
        var quads = new ArrayList<Quad>();
        quads.add(new Quad(new Rect(-em, -em, size.width(), block.height() + 2 * em), BACKGROUND));
        quads.addAll(block.quads());
        viewport.draw(
                new Sheet(Sheet.Plane.DEBUG, Integer.MAX_VALUE, em, em, quads, Optional.empty()));
    }
}
