package dev.plinth.webspace.show;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.mesh.Shapes;
import dev.plinth.webspace.source.Sources;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The looks of one world that are made of text: pages, labels, banners, emoji, links and
 * placeholders.
 */
final class Signs {
    private static final float PAGE_WIDTH = 3;
    private static final float PAGE_HEIGHT = 1.5f;

    /** Metres for a pixel of Webspace's editor, which shows 327 of them on a page's height. */
    private static final float PIXEL = PAGE_HEIGHT / 327;

    /** A page's text is 560 of its 600 pixels wide. */
    private static final float TEXT_WIDTH = PAGE_WIDTH * 560 / 600;

    private static final float SIDE_PADDING = (PAGE_WIDTH - TEXT_WIDTH) / 2;
    private static final float TOP_PADDING = 8 * PIXEL;
    private static final float THICKNESS = 0.05f;
    private static final int EMOJI_PIXELS = 64;
    private static final float EMOJI_WIDTH = 0.64f;
    private static final float EMOJI_DEPTH = 0.1f;
    private static final Color LINK = Rgba.of(0x1d3461).linear();
    private static final Color MISSING = Rgba.of(0x8a3550).linear();
    private static final Color WAITING = Rgba.of(0x8d939c).linear();

    private final Services services;
    private final Map<List<Integer>, Mesh> slabs = new HashMap<>();
    private final Map<String, Look> emoji = new HashMap<>();

    Signs(Services services) {
        this.services = services;
    }

    Look text(Content.Text text) {
        boolean page = text.form() == Content.Form.PAGE;
        Prose prose =
                services.find(Typesetter.class)
                        .map(
                                typesetter ->
                                        Prose.of(
                                                typesetter,
                                                text,
                                                TEXT_WIDTH / PIXEL,
                                                (PAGE_HEIGHT - 2 * TOP_PADDING) / PIXEL))
                        .orElse(Prose.NONE);
        // A label without text is as large as a page, so that it can be found and written on.
        boolean fitted = !page && prose.width() > 0;
        float width =
                fitted
                        ? Math.min(PAGE_WIDTH, (prose.width() * PIXEL + SIDE_PADDING) * 600 / 582)
                        : PAGE_WIDTH;
        float height = fitted ? prose.height() * PIXEL + 2 * TOP_PADDING : PAGE_HEIGHT;
        float left = fitted ? -prose.width() * PIXEL / 2 : -TEXT_WIDTH / 2;
        float top = (fitted ? 1 : 2) * TOP_PADDING - height / 2;
        List<Quad> face =
                prose.quads().stream().map(quad -> quad.placed(left, top, PIXEL)).toList();
        return text.form() == Content.Form.BANNER || text.background().a() == 0
                ? Look.of(Box.centred(width, height, THICKNESS), face)
                : board(width, height, THICKNESS, text.background().linear()).withFace(face);
    }

    /** Characters that have no coloured picture are shown as a banner. */
    Look emoji(String text) {
        Look known = emoji.get(text);
        if (known != null) {
            return known;
        }
        Optional<Look> solid =
                layout(text, TextStyle.of(TextStyle.Font.SANS, 1, Color.WHITE), TextBox.UNBOUNDED)
                        .flatMap(
                                block ->
                                        block.quads().stream()
                                                .<Image>mapMulti(
                                                        (quad, found) -> {
                                                            if (quad.fill()
                                                                    instanceof
                                                                    Fill.Picture picture) {
                                                                picture.texture()
                                                                        .image()
                                                                        .value()
                                                                        .ifPresent(found);
                                                            }
                                                        })
                                                .findFirst())
                        .map(Signs::extruded);
        solid.ifPresent(look -> emoji.put(text, look));
        return solid.orElseGet(
                () ->
                        Look.of(
                                Box.centred(EMOJI_WIDTH, EMOJI_WIDTH, EMOJI_DEPTH),
                                caption(text, "", 4 * EMOJI_WIDTH)));
    }

    Look link(String title, String address) {
        return card(1, 9f / 16, THICKNESS, LINK, title, address);
    }

    Look sound(String src) {
        return card(1, 9f / 16, THICKNESS, LINK, "♪", Sources.nameOf(src));
    }

    /** Stands for a file that is on its way. */
    Look waiting(Content content) {
        return standIn(content, WAITING, "", "");
    }

    /** Stands for a file that cannot be shown, and says why. */
    Look missing(Content content, String src, String reason) {
        return standIn(content, MISSING, Sources.nameOf(src), reason);
    }

    private Look standIn(Content content, Color color, String title, String detail) {
        return content instanceof Content.Model || content instanceof Content.Voxels
                ? card(0.5f, 0.5f, 0.5f, color, title, detail)
                : card(1, 2f / 3, THICKNESS, color, title, detail);
    }

    private Look card(
            float width, float height, float depth, Color color, String title, String detail) {
        return board(width, height, depth, color)
                .withFace(title.isEmpty() ? List.of() : caption(title, detail, width));
    }

    /** Centred on the entity. */
    private List<Quad> caption(String title, String detail, float width) {
        var box = new TextBox(0.88f * width, TextBox.Align.CENTER, 0, 3, false);
        var blocks = new ArrayList<TextBlock>();
        layout(title, TextStyle.of(TextStyle.Font.SIGN, 0.078f * width, Color.WHITE), box)
                .ifPresent(blocks::add);
        if (!detail.isEmpty()) {
            layout(
                            detail,
                            TextStyle.of(
                                    TextStyle.Font.SANS,
                                    0.048f * width,
                                    Color.WHITE.withAlpha(0.8f)),
                            box)
                    .ifPresent(blocks::add);
        }
        float gap = 0.03f * width;
        float top =
                (gap - (float) blocks.stream().mapToDouble(block -> block.height() + gap).sum())
                        / 2;
        var quads = new ArrayList<Quad>();
        for (TextBlock block : blocks) {
            for (Quad quad : block.quads()) {
                quads.add(quad.placed(-box.width() / 2, top, 1));
            }
            top += block.height() + gap;
        }
        return quads;
    }

    private Optional<TextBlock> layout(String text, TextStyle style, TextBox box) {
        return services.find(Typesetter.class)
                .map(typesetter -> typesetter.layout(text, style, box));
    }

    /** Sizes are rounded to centimetres, so that boards share their meshes. */
    private Look board(float width, float height, float depth, Color color) {
        Mesh slab =
                slabs.computeIfAbsent(
                        Stream.of(width, height, depth)
                                .map(metres -> Math.round(100 * metres))
                                .toList(),
                        size ->
                                Shapes.slab(
                                        size.get(0) / 100f,
                                        size.get(1) / 100f,
                                        size.get(2) / 100f));
        return Look.of(Box.centred(width, height, depth), slab, Materials.unlit(color))
                .moved(-depth / 2);
    }

    /** Samples a square from the picture's middle, and makes each pixel opaque or clear. */
    private static Look extruded(Image picture) {
        Size size = picture.size();
        float step = (float) Math.max(size.width(), size.height()) / EMOJI_PIXELS;
        ByteBuffer source = picture.rgba().asReadOnlyByteBuffer().slice();
        ByteBuffer rgba = ByteBuffer.allocate(EMOJI_PIXELS * EMOJI_PIXELS * Integer.BYTES);
        for (int at = 0; at < EMOJI_PIXELS * EMOJI_PIXELS; at++) {
            int column = at % EMOJI_PIXELS - EMOJI_PIXELS / 2;
            int row = at / EMOJI_PIXELS - EMOJI_PIXELS / 2;
            int x =
                    Math.clamp(
                            (int) (size.width() / 2f + (column + 0.5f) * step),
                            0,
                            size.width() - 1);
            int y =
                    Math.clamp(
                            (int) (size.height() / 2f + (row + 0.5f) * step), 0, size.height() - 1);
            int pixel = source.getInt(Integer.BYTES * (y * size.width() + x));
            rgba.putInt((pixel & 0x80) == 0 ? pixel & ~0xff : pixel | 0xff);
        }
        var cutOut =
                new Image(new Size(EMOJI_PIXELS, EMOJI_PIXELS), ByteString.copyFrom(rgba.array()));
        return Look.of(
                Box.centred(EMOJI_WIDTH, EMOJI_WIDTH, EMOJI_DEPTH),
                Shapes.extruded(cutOut, EMOJI_WIDTH, EMOJI_DEPTH),
                Materials.picture(Asset.of(cutOut), Materials.Alpha.CUT_OUT));
    }
}
