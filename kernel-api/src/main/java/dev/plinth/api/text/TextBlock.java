package dev.plinth.api.text;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import java.util.List;

/**
 * Text that has been laid out, measured from its box's top left corner. Indices count UTF-16 units
 * of the text as it was given, tags included. Immutable.
 *
 * @param width of the widest line, without the spaces at its end
 * @param quads in the order of drawing
 * @param lines at least one, even for no text
 */
public record TextBlock(float width, float height, List<Quad> quads, List<Line> lines) {
    /** Copies the lists. */
    public TextBlock {
        quads = List.copyOf(quads);
        lines = List.copyOf(lines);
    }

    /** Where a caret stands before the character at an index: a rectangle of no width. */
    public Rect caret(int index) {
        Line line =
                lines.reversed().stream()
                        .filter(each -> each.start() <= index)
                        .findFirst()
                        .orElse(lines.getFirst());
        float x = line.left();
        int reached = -1;
        for (Cluster cluster : line.clusters()) {
            if (cluster.start() <= index && cluster.start() > reached) {
                reached = cluster.start();
                x =
                        (index < cluster.end()) == cluster.rightToLeft()
                                ? cluster.right()
                                : cluster.left();
            }
        }
        return new Rect(x, line.top(), 0, line.bottom() - line.top());
    }

    /** The index of the caret that is nearest to a point. */
    public int indexAt(float x, float y) {
        Line line =
                lines.stream()
                        .filter(each -> y < each.bottom())
                        .findFirst()
                        .orElse(lines.getLast());
        return line.clusters().stream()
                .filter(cluster -> x < cluster.right())
                .findFirst()
                .or(() -> line.clusters().reversed().stream().findFirst())
                .map(
                        cluster ->
                                (2 * x < cluster.left() + cluster.right()) == cluster.rightToLeft()
                                        ? cluster.end()
                                        : cluster.start())
                .orElse(line.start());
    }

    /**
     * One line.
     *
     * @param start the index at which it begins
     * @param left where its visible part begins
     * @param clusters from left to right
     */
    public record Line(
            int start,
            float left,
            float top,
            float baseline,
            float bottom,
            List<Cluster> clusters) {
        /** Copies the list. */
        public Line {
            clusters = List.copyOf(clusters);
        }
    }

    /**
     * What a reader takes for one character, such as a letter with its accents or an emoji.
     *
     * @param end the index after its last unit
     */
    public record Cluster(int start, int end, float left, float right, boolean rightToLeft) {}
}
