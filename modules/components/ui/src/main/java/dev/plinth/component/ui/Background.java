package dev.plinth.component.ui;

import decentraland.common.BorderRectOuterClass.BorderRect;
import decentraland.sdk.components.UiBackground.BackgroundTextureMode;
import decentraland.sdk.components.UiBackground.PBUiBackground;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A UiBackground: a colour, or a texture that the colour tints. */
final class Background {
    private static final float THIRD = 1 / 3f;
    private static final int CORNER_NUMBERS = 8;

    private final PBUiBackground value;
    private final @Nullable Texture texture;
    private final Color color;

    private List<Quad> quads = List.of();
    private float width = Float.NaN;
    private float height;
    private float scale;
    private @Nullable Size image;

    Background(PBUiBackground value, @Nullable Texture texture) {
        this.value = value;
        this.texture = texture;
        color = Colors.of(value.hasColor(), value.getColor(), Color.WHITE);
    }

    /** Whether its quads depend on the size of an image, which is not known until that loads. */
    boolean followsImage() {
        return texture != null
                && value.getTextureModeValue() != BackgroundTextureMode.STRETCH_VALUE;
    }

    boolean stale() {
        return followsImage() && !Objects.equals(image, imageSize());
    }

    void paint(Rect box, float pixelsPerPoint, Brush brush) {
        if (box.width() != width || box.height() != height || pixelsPerPoint != scale || stale()) {
            width = box.width();
            height = box.height();
            scale = pixelsPerPoint;
            image = followsImage() ? imageSize() : null;
            quads = shape();
        }
        brush.draw(box.x(), box.y(), quads, color);
    }

    private @Nullable Size imageSize() {
        return texture == null ? null : texture.image().value().map(Image::size).orElse(null);
    }

    private List<Quad> shape() {
        var whole = new Rect(0, 0, width, height);
        if (texture == null) {
            return List.of(new Quad(whole, Color.WHITE));
        }
        if (!followsImage()) {
            return List.of(new Quad(whole, Color.WHITE, stretched(texture)));
        }
        if (image == null) {
            return List.of();
        }
        return value.getTextureModeValue() == BackgroundTextureMode.CENTER_VALUE
                ? List.of(centred(texture, image))
                : sliced(texture, image);
    }

    /** The UVs go clockwise from the bottom left, with V up. Three corners fix the fourth. */
    private Fill stretched(Texture picture) {
        List<Float> uv = value.getUvsList();
        if (uv.size() < CORNER_NUMBERS || uv.stream().allMatch(it -> it == 0)) {
            return new Fill.Picture(picture, Rect.UNIT);
        }
        float left = uv.get(2);
        float top = uv.get(3);
        return new Fill.Picture(
                picture,
                new Rect(left, 1 - top, uv.get(4) - left, top - uv.get(1)),
                uv.get(0) - left,
                top - uv.get(5));
    }

    private Quad centred(Texture picture, Size size) {
        float across = Math.min(1, width / (size.width() * scale));
        float down = Math.min(1, height / (size.height() * scale));
        float shownWidth = across * size.width() * scale;
        float shownHeight = down * size.height() * scale;
        return new Quad(
                new Rect(
                        Math.round((width - shownWidth) / 2),
                        Math.round((height - shownHeight) / 2),
                        shownWidth,
                        shownHeight),
                Color.WHITE,
                new Fill.Picture(
                        picture, new Rect((1 - across) / 2, (1 - down) / 2, across, down)));
    }

    private List<Quad> sliced(Texture picture, Size size) {
        BorderRect slices = value.getTextureSlices();
        boolean given = value.hasTextureSlices();
        List<Slice> columns =
                slice(
                        given ? slices.getLeft() : THIRD,
                        given ? slices.getRight() : THIRD,
                        size.width() * scale,
                        width);
        List<Slice> rows =
                slice(
                        given ? slices.getTop() : THIRD,
                        given ? slices.getBottom() : THIRD,
                        size.height() * scale,
                        height);
        var nine = new ArrayList<Quad>();
        for (Slice row : rows) {
            for (Slice column : columns) {
                nine.add(
                        new Quad(
                                new Rect(column.at(), row.at(), column.length(), row.length()),
                                Color.WHITE,
                                new Fill.Picture(
                                        picture,
                                        new Rect(
                                                column.from(),
                                                row.from(),
                                                column.share(),
                                                row.share()))));
            }
        }
        return List.copyOf(nine);
    }

    /** A share of the image, and the pixels that it fills. */
    private record Slice(float from, float share, float at, float length) {}

    /** The ends keep their size, unless both do not fit. */
    private static List<Slice> slice(float first, float last, float imagePixels, float pixels) {
        float head = first > 0 ? Math.min(first, 1) : 0;
        float tail = last > 0 ? Math.min(last, 1 - head) : 0;
        float unit = Math.min(imagePixels, pixels / Math.max(head + tail, Float.MIN_NORMAL));
        float start = Math.round(head * unit);
        float end = Math.max(start, pixels - Math.round(tail * unit));
        return Stream.of(
                        new Slice(0, head, 0, start),
                        new Slice(head, 1 - head - tail, start, end - start),
                        new Slice(1 - tail, tail, end, pixels - end))
                .filter(slice -> slice.length() > 0)
                .toList();
    }
}
