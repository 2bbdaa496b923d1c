package dev.plinth.overlays;

import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.FrameCost;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A graph of the last frames: how long each lasted, and how much of that was work. */
final class FrameTimes {
    private static final int FRAMES = 120;
    private static final float BAR_WIDTH = 2;
    private static final float PADDING = 8;
    private static final float TEXT_HEIGHT = 42;
    private static final float GRAPH_HEIGHT = 50;
    private static final float GRAPH_MILLIS = 50;
    private static final float SMOOTH_MILLIS = 1000f / 60;

    /** Figures that changed in every frame could not be read. */
    private static final long CAPTION_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private static final Color BACKGROUND = Color.BLACK.withAlpha(0.85f);
    private static final Color WAITING = Color.WHITE.withAlpha(0.12f);
    private static final Color RULE = Color.WHITE.withAlpha(0.3f);
    private static final Color QUICK = Color.ofSrgb(0.3f, 0.85f, 0.45f, 1);
    private static final Color SLOW = Color.ofSrgb(1, 0.75f, 0.2f, 1);
    private static final Color STALLED = Color.ofSrgb(1, 0.3f, 0.25f, 1);
    private static final TextStyle STYLE = TextStyle.of(TextStyle.Font.MONO, 13, Color.WHITE);

    private final Deque<Sample> samples = new ArrayDeque<>();
    private long lastNanos;
    private long captionNanos;
    private int drawCalls;
    private String caption = "";

    private record Sample(float millis, float workMillis) {}

    void record(long nanos, FrameCost cost) {
        if (lastNanos != 0 && cost.workNanos() > 0) {
            samples.addLast(new Sample((nanos - lastNanos) / 1e6f, cost.workNanos() / 1e6f));
        }
        if (samples.size() > FRAMES) {
            samples.removeFirst();
        }
        lastNanos = nanos;
        drawCalls = cost.drawCalls();
    }

    Sheet sheet(Optional<Typesetter> typesetter) {
        float width = FRAMES * BAR_WIDTH;
        float floor = PADDING + TEXT_HEIGHT + GRAPH_HEIGHT;
        var quads = new ArrayList<Quad>();
        quads.add(
                new Quad(
                        new Rect(0, 0, width + 2 * PADDING, floor + PADDING),
                        BACKGROUND,
                        new Fill.Shape(6, 0)));
        float x = PADDING + width - samples.size() * BAR_WIDTH;
        for (Sample sample : samples) {
            float work = sample.workMillis();
            quads.add(bar(x, floor, sample.millis(), WAITING));
            quads.add(
                    bar(
                            x,
                            floor,
                            work,
                            work <= SMOOTH_MILLIS
                                    ? QUICK
                                    : work <= 2 * SMOOTH_MILLIS ? SLOW : STALLED));
            x += BAR_WIDTH;
        }
        quads.add(new Quad(new Rect(PADDING, floor - height(SMOOTH_MILLIS), width, 1), RULE));
        typesetter.ifPresent(
                setter ->
                        setter.layout(caption(), STYLE, TextBox.UNBOUNDED)
                                .quads()
                                .forEach(quad -> quads.add(quad.placed(PADDING, PADDING, 1))));
        return new Sheet(Sheet.Plane.DEBUG, PADDING, PADDING, quads);
    }

    private String caption() {
        if (!samples.isEmpty()
                && (caption.isEmpty() || lastNanos - captionNanos >= CAPTION_NANOS)) {
            captionNanos = lastNanos;
            double millis = samples.stream().mapToDouble(Sample::millis).average().orElseThrow();
            var work = samples.stream().mapToDouble(Sample::workMillis).summaryStatistics();
            caption =
                    String.format(
                            Locale.ROOT,
                            "%.0f fps, %d draw calls\nwork %.1f ms, worst %.1f",
                            1000 / millis,
                            drawCalls,
                            work.getAverage(),
                            work.getMax());
        }
        return caption;
    }

    private static Quad bar(float x, float floor, float millis, Color color) {
        return new Quad(new Rect(x, floor - height(millis), BAR_WIDTH, height(millis)), color);
    }

    private static float height(float millis) {
        return Math.clamp(Math.round(millis / GRAPH_MILLIS * GRAPH_HEIGHT), 1, (int) GRAPH_HEIGHT);
    }
}
