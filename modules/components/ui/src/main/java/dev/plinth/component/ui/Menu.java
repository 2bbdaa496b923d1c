package dev.plinth.component.ui;

import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Input;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextStyle;
import java.util.OptionalInt;

/** The open list of a dropdown, which lies over everything else on the canvas. */
final class Menu {
    private static final int MOST_ROWS = 10;
    private static final float CORNER = 6;
    private static final Color RIM = Colors.grey(0.5f);
    private static final Color POINTED = Colors.grey(0.88f);
    private static final Color CHOSEN = Colors.grey(0.95f);

    final Element owner;
    final Dropdown dropdown;

    private int pointed;
    private int first;
    private int rows = MOST_ROWS;
    private float rowHeight = 1;
    private Rect area = new Rect(0, 0, 0, 0);

    Menu(Element owner, Dropdown dropdown) {
        this.owner = owner;
        this.dropdown = dropdown;
        step(dropdown.selected);
    }

    boolean covers(Input.Cursor cursor) {
        return area.contains(cursor.x(), cursor.y());
    }

    /** The option that a click or Enter would choose. */
    OptionalInt pointed() {
        return pointed < dropdown.options().size() ? OptionalInt.of(pointed) : OptionalInt.empty();
    }

    void pointAt(Input.Cursor cursor) {
        pointed = first + (int) ((cursor.y() - area.y()) / rowHeight);
    }

    void step(int down) {
        pointed = Math.clamp((long) pointed + down, 0, Math.max(0, dropdown.options().size() - 1));
        first = Math.clamp(first, pointed - Math.max(1, rows) + 1, pointed);
    }

    void scroll(int down) {
        first = Math.clamp((long) first + down, 0, Math.max(0, dropdown.options().size() - rows));
    }

    void paint(Lettering lettering, Rect picture, Brush brush) {
        TextStyle style = dropdown.style(lettering, Color.BLACK);
        float padding = Math.round(Field.PADDING * lettering.scale());
        rowHeight = (float) Math.ceil(lettering.line("", style).height()) + 2 * padding;
        place(picture);
        float radius = Math.min(CORNER * lettering.scale(), rowHeight / 2);
        brush.fill(area, Color.WHITE, new Fill.Shape(radius, 0));
        Brush inside = brush.within(area);
        for (int row = 0; row < rows; row++) {
            int index = first + row;
            var line = new Rect(area.x(), area.y() + row * rowHeight, area.width(), rowHeight);
            if (index == pointed || index == dropdown.selected) {
                inside.fill(line, index == pointed ? POINTED : CHOSEN, new Fill.Shape(radius, 0));
            }
            TextBlock block =
                    lettering.line(
                            dropdown.options().get(index),
                            index == dropdown.selected ? style.inBold() : style);
            inside.draw(line.x() + 2 * padding, line.y() + padding, block.quads(), Color.WHITE);
        }
        int count = dropdown.options().size();
        if (rows < count) {
            var thumb =
                    new Rect(
                            area.right() - 2 * padding,
                            area.y() + area.height() * first / count,
                            padding,
                            area.height() * rows / count);
            inside.fill(thumb, RIM, new Fill.Shape(padding, 0));
        }
        brush.fill(area, RIM, new Fill.Shape(radius, lettering.scale()));
    }

    /** Under the dropdown, unless it is too long for that and there is more room above. */
    private void place(Rect picture) {
        Rect box = owner.box;
        int wanted = Math.min(dropdown.options().size(), MOST_ROWS);
        float below = picture.bottom() - box.bottom();
        boolean up = below < wanted * rowHeight && box.y() > below;
        rows = Math.min(wanted, Math.max(1, (int) ((up ? box.y() : below) / rowHeight)));
        scroll(0);
        float height = rows * rowHeight;
        area = new Rect(box.x(), up ? box.y() - height : box.bottom(), box.width(), height);
    }
}
