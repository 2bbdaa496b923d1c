package dev.plinth.component.ui;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.Typesetter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One scene's interface on the screen. It is laid out only when it is drawn or pointed at. */
final class Canvas implements Pane {
    /** The open list of a dropdown. */
    @Nullable Menu menu;

    private final Tree tree;
    private final Services services;
    private final Scene scene;
    private @Nullable Layout layout;
    private @Nullable Setting setting;
    private Painter painted = new Painter(null, 1, 0);
    private boolean closed;

    /** What every element's size depends on. */
    private record Setting(Size size, float scale, boolean typesetter) {}

    Canvas(Tree tree, Services services, Scene scene) {
        this.tree = tree;
        this.services = services;
        this.scene = scene;
    }

    void show() {
        scene.space().viewport().panes().show(this, Sheet.Plane.SCENE, order());
    }

    private int order() {
        return scene.definition().manifest().portable() ? 1 : 0;
    }

    @Override
    public List<Sheet> sheets() {
        return settled().sheets;
    }

    @Override
    public boolean covers(Input.Cursor cursor) {
        return elementAt(cursor).isPresent() || (menu != null && menu.covers(cursor));
    }

    Optional<Element> elementAt(Input.Cursor cursor) {
        return targets().reversed().stream()
                .filter(element -> element.visible.contains(cursor.x(), cursor.y()))
                .findFirst();
    }

    /** The elements in sight that take the pointer, the lowest first. */
    List<Element> targets() {
        return settled().targets;
    }

    private Painter settled() {
        if (closed) {
            return painted;
        }
        Viewport viewport = scene.space().viewport();
        Lettering lettering =
                services.find(Typesetter.class)
                        .map(typesetter -> new Lettering(typesetter, viewport.scale()))
                        .orElse(null);
        var now = new Setting(viewport.size(), viewport.scale(), lettering != null);
        if (layout == null
                || setting == null
                || setting.scale() != now.scale()
                || setting.typesetter() != now.typesetter()) {
            closeLayout();
            layout = new Layout(tree, now.scale());
        }
        if (tree.unpainted
                || !now.equals(setting)
                || painted.following.stream().anyMatch(Background::stale)) {
            setting = now;
            layout.update(now.size(), lettering);
            paint(now, lettering);
            tree.unpainted = false;
        }
        return painted;
    }

    private void paint(Setting now, @Nullable Lettering lettering) {
        painted = new Painter(lettering, now.scale(), painted.sheets.size());
        var picture = new Rect(0, 0, (float) now.size().width(), (float) now.size().height());
        var brush = new Brush(painted.sheets, order(), picture);
        painted.paint(tree.root, 0, 0, brush);
        if (menu != null && lettering != null) {
            menu.paint(lettering, picture, brush);
        }
    }

    /** Done in each frame, since an interface that nobody sees is never laid out. */
    void freeRemoved() {
        Layout open = layout;
        tree.takeRemoved(open == null ? _ -> {} : open::free);
    }

    void close() {
        closed = true;
        painted = new Painter(null, 1, 0);
        closeLayout();
    }

    private void closeLayout() {
        if (layout != null) {
            layout.close();
            layout = null;
        }
    }
}
