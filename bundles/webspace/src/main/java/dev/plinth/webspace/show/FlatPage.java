package dev.plinth.webspace.show;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.Typesetter;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Flat projection: the document's first text, as a page that fills the picture and scrolls. */
final class FlatPage implements Pane {
    // In points.
    private static final float COLUMN = 760;
    private static final float MARGIN = 32;
    private static final float NOTCH = 64;
    private static final float LONGEST = 100_000;

    private final Stage stage;
    private Optional<Content.Text> text = Optional.empty();
    private boolean stale = true;
    private @Nullable Prose prose;
    private float column;
    private float scrolled;
    private List<Sheet> sheets = List.of();

    FlatPage(Stage stage) {
        this.stage = stage;
    }

    void changed() {
        stale = true;
    }

    void update() {
        Viewport viewport = stage.world().scene().space().viewport();
        float scale = viewport.scale();
        var whole = new Rect(0, 0, viewport.size().width(), viewport.size().height());
        Prose page = layOut(Math.clamp(whole.width() / scale - 2 * MARGIN, MARGIN, COLUMN));
        float shown = whole.height() / scale;
        scrolled =
                Math.clamp(
                        scrolled - NOTCH * viewport.panes().inputOf(this).wheel(),
                        0,
                        Math.max(0, page.height() + 2 * MARGIN - shown));
        var quads = new ArrayList<Quad>();
        quads.add(new Quad(whole, Color.WHITE));
        text.ifPresent(it -> quads.add(new Quad(whole, it.background().linear())));
        for (Quad quad : page.quads()) {
            Quad placed =
                    quad.placed(
                            (whole.width() - column * scale) / 2,
                            (MARGIN - scrolled) * scale,
                            scale);
            if (placed.area().bottom() > 0 && placed.area().y() < whole.height()) {
                quads.add(placed);
            }
        }
        sheets = List.of(new Sheet(Sheet.Plane.SCENE, 0, 0, quads));
        viewport.panes().show(this, Sheet.Plane.SCENE, 0);
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public boolean covers(Input.Cursor cursor) {
        return true;
    }

    private Prose layOut(float width) {
        Prose known = prose;
        if (known != null && !stale && width == column) {
            return known;
        }
        stale = false;
        column = width;
        text =
                stage.live().objects().stream()
                        .map(WorldObject::content)
                        .filter(Content.Text.class::isInstance)
                        .map(Content.Text.class::cast)
                        .findFirst();
        prose =
                stage.services()
                        .find(Typesetter.class)
                        .flatMap(
                                typesetter ->
                                        text.map(it -> Prose.of(typesetter, it, width, LONGEST)))
                        .orElse(Prose.NONE);
        return prose;
    }
}
