package dev.plinth.component.ui;

import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Input;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How far an element with {@code overflow: scroll} has been scrolled, and its scroll bars. */
final class Scroll {
    private static final float BAR = 8;
    private static final float SHORTEST_THUMB = 24;
    private static final Color THUMB = Colors.grey(0.55f).withAlpha(0.85f);

    final Axis across = new Axis(false);
    final Axis down = new Axis(true);

    /**
     * Takes the window's place in the picture, and the content's place from that window's corner.
     */
    void fit(Rect window, Rect content, float scale) {
        across.fit(window, content.x(), content.right(), scale);
        down.fit(window, content.y(), content.bottom(), scale);
    }

    void paint(Brush brush) {
        for (Axis axis : List.of(across, down)) {
            if (axis.scrolls()) {
                brush.fill(axis.thumb(), THUMB, new Fill.Shape(axis.thickness, 0));
            }
        }
    }

    Optional<Axis> barAt(Input.Cursor cursor) {
        return Stream.of(down, across)
                .filter(axis -> axis.scrolls() && axis.track.contains(cursor.x(), cursor.y()))
                .findFirst();
    }

    /** One direction of it, in pixels. */
    static final class Axis {
        float offset;

        private final boolean vertical;
        private Rect track = Rect.UNIT;
        private float thickness;
        private float least;
        private float most;
        private float thumbLength;
        private float travel;
        private float grip;

        private Axis(boolean vertical) {
            this.vertical = vertical;
        }

        private void fit(Rect window, float start, float end, float scale) {
            float length = vertical ? window.height() : window.width();
            thickness = BAR * scale;
            track =
                    vertical
                            ? window.inset(window.width() - thickness, 0, 0, 0)
                            : window.inset(0, window.height() - thickness, 0, 0);
            least = Math.min(0, Math.round(start));
            most = Math.max(0, Math.round(end - length));
            offset = Math.clamp(offset, least, most);
            float share = length / Math.max(1, length + most - least);
            thumbLength = Math.min(length, Math.max(SHORTEST_THUMB * scale, share * length));
            travel = Math.max(1, length - thumbLength);
        }

        boolean scrolls() {
            return most - least > 1;
        }

        /** Returns whether it moved. */
        boolean move(float pixels) {
            float before = offset;
            offset = scrolls() ? Math.clamp(offset + pixels, least, most) : offset;
            return offset != before;
        }

        /** A press beside the thumb takes it by its middle. */
        void grab(Input.Cursor cursor) {
            float onThumb = along(cursor) - thumbStart();
            grip = onThumb >= 0 && onThumb < thumbLength ? onThumb : thumbLength / 2;
        }

        void drag(Input.Cursor cursor) {
            offset = least + (most - least) * Math.clamp((along(cursor) - grip) / travel, 0, 1);
        }

        private float along(Input.Cursor cursor) {
            return vertical ? cursor.y() - track.y() : cursor.x() - track.x();
        }

        private float thumbStart() {
            return travel * (offset - least) / Math.max(1, most - least);
        }

        private Rect thumb() {
            float margin = thickness / 8;
            Rect whole =
                    vertical
                            ? new Rect(track.x(), track.y() + thumbStart(), thickness, thumbLength)
                            : new Rect(track.x() + thumbStart(), track.y(), thumbLength, thickness);
            return whole.inset(margin, margin, margin, margin);
        }
    }
}
