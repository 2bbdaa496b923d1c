package dev.plinth.webspace.show;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Kind;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.document.RichText.Paragraph;
import dev.plinth.webspace.document.RichText.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Rich text, laid out in the pixels of Webspace's editor from its top left corner. Immutable.
 *
 * @param width the whole that it was given, if a paragraph wraps or is not on the left
 */
record Prose(List<Quad> quads, float width, float height) {
    static final Prose NONE = new Prose(List.of(), 0, 0);

    private static final float EM = 19.5f;
    private static final float LINE = 1.42f;
    private static final float INDENT = 1.5f * EM;
    private static final float STROKE = 2.4f;

    /** Lines that would pass the height are left out. */
    static Prose of(Typesetter typesetter, Content.Text text, float width, float maxHeight) {
        var quads = new ArrayList<Quad>();
        int[] numbers = new int[Block.MAX_INDENT + 1];
        float widest = 0;
        float top = 0;
        for (Paragraph paragraph : text.body().paragraphs()) {
            Block block = paragraph.block();
            TextStyle style = styleOf(text, block.kind());
            float line = LINE * style.size();
            int room = (int) ((maxHeight - top) / line);
            if (room < 1) {
                break;
            }
            float left = block.kind().listed() ? INDENT * (block.indent() + 1) : 0;
            float leading = line - typesetter.layout("x", style, TextBox.UNBOUNDED).height();
            TextBox.Align align = alignOf(block);
            TextBlock set =
                    typesetter.layout(
                            markupOf(paragraph),
                            style,
                            new TextBox(width - left, align, leading / style.size(), room, true));
            add(set, left, top + leading / 2, quads);
            String marker = markerOf(block, numbers);
            if (!marker.isEmpty()) {
                TextBlock sign = typesetter.layout(marker, style, TextBox.UNBOUNDED);
                add(sign, left - sign.width() - EM / 3, top + leading / 2, quads);
            }
            widest =
                    Math.max(
                            widest,
                            set.lines().size() > 1 || align != TextBox.Align.LEFT
                                    ? width
                                    : left + set.width());
            top += line * set.lines().size();
        }
        return new Prose(List.copyOf(quads), widest, top);
    }

    private static void add(TextBlock block, float left, float top, List<Quad> quads) {
        block.quads().forEach(quad -> quads.add(quad.placed(left, top, 1)));
    }

    private static TextStyle styleOf(Content.Text text, Kind kind) {
        float size = kind == Kind.H1 ? 2 * EM : kind == Kind.H2 ? 1.5f * EM : EM;
        TextStyle.Font font =
                switch (text.font()) {
                    case SERIF -> TextStyle.Font.SERIF;
                    case MONOSPACED -> TextStyle.Font.MONO;
                    case FANTASY -> TextStyle.Font.SIGN;
                    case SANS_SERIF, ROUNDED, CURSIVE -> TextStyle.Font.SANS;
                };
        return new TextStyle(
                kind == Kind.CODE ? TextStyle.Font.MONO : font,
                size,
                text.color().linear(),
                false,
                text.font() == Content.Font.CURSIVE || text.font() == Content.Font.FANTASY,
                Optional.of(
                                new TextStyle.Outline(
                                        Math.min(STROKE / size, 0.1f), text.background().linear()))
                        .filter(
                                outline ->
                                        text.form() == Content.Form.BANNER
                                                && outline.color().a() > 0),
                Optional.empty());
    }

    private static TextBox.Align alignOf(Block block) {
        return switch (block.align()) {
            case CENTER -> TextBox.Align.CENTER;
            case RIGHT -> TextBox.Align.RIGHT;
            default -> block.rtl() ? TextBox.Align.RIGHT : TextBox.Align.LEFT;
        };
    }

    /** Counts an item in its list. Anything else ends the lists that are as deep, or deeper. */
    private static String markerOf(Block block, int[] numbers) {
        int depth = block.kind().listed() ? block.indent() : 0;
        boolean numbered = block.kind() == Kind.NUMBERED;
        Arrays.fill(numbers, numbered ? depth + 1 : depth, numbers.length, 0);
        numbers[depth] += numbered ? 1 : 0;
        return numbered ? numbers[depth] + "." : block.kind() == Kind.BULLET ? "•" : "";
    }

    private static String markupOf(Paragraph paragraph) {
        return paragraph.runs().stream().map(Prose::markupOf).collect(Collectors.joining());
    }

    private static String markupOf(Run run) {
        Marks marks = run.marks();
        // An author's own angle brackets stay text.
        String text = run.text().replace("<", "<noparse><</noparse>");
        text =
                tagged(
                        marks.bold(),
                        "b",
                        tagged(marks.italic(), "i", tagged(marks.strike(), "s", text)));
        text = tagged(marks.underline() || marks.link().isPresent(), "u", text);
        Optional<Rgba> shade =
                marks.background()
                        .or(
                                () ->
                                        Optional.of(new Rgba(128, 128, 128, 56))
                                                .filter(_ -> marks.code()));
        return colored("mark", shade, colored("color", marks.color(), text));
    }

    private static String tagged(boolean applies, String tag, String text) {
        return applies ? "<" + tag + ">" + text + "</" + tag + ">" : text;
    }

    private static String colored(String tag, Optional<Rgba> color, String text) {
        return color.map(value -> "<" + tag + "=" + value.hex() + ">" + text + "</" + tag + ">")
                .orElse(text);
    }
}
