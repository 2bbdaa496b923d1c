package dev.plinth.webspace.document;

import dev.plinth.webspace.document.RichText.Align;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Kind;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.document.RichText.Paragraph;
import dev.plinth.webspace.document.RichText.Run;
import java.util.List;
import java.util.regex.Pattern;

/** Writes rich text in the markup that Webspace's editor reads. */
final class RichTextWriter {
    private static final List<String> NUMBERINGS = List.of("decimal", "upper-alpha", "upper-roman");

    /** Spaces that HTML would collapse: at either end of a line, or after another. */
    private static final Pattern FRAGILE_SPACE = Pattern.compile("^ |(?<= ) | $");

    private RichTextWriter() {}

    static String write(RichText text) {
        var html = new StringBuilder();
        int lists = 0;
        for (Paragraph paragraph : text.paragraphs()) {
            Block block = paragraph.block();
            int wanted = block.kind().listed() ? block.indent() + 1 : 0;
            html.repeat("</ol>", Math.max(0, lists - wanted))
                    .repeat("<ol>", Math.max(0, wanted - lists));
            lists = wanted;
            String tag = block.kind().listed() ? "li" : Keywords.of(block.kind());
            html.append('<').append(tag).append(attributes(block)).append('>');
            runs(paragraph, html);
            html.append("</").append(tag).append('>');
        }
        return html.repeat("</ol>", lists).toString();
    }

    private static String attributes(Block block) {
        var style = new InlineStyle("");
        if (block.align() != Align.LEFT) {
            style = style.with("text-align", Keywords.of(block.align()));
        }
        if (block.kind() == Kind.NUMBERED) {
            style = style.with("list-style-type", NUMBERINGS.get(Math.min(block.indent(), 2)));
        }
        return (block.rtl() ? " dir=\"rtl\"" : "") + attribute(style);
    }

    private static void runs(Paragraph paragraph, StringBuilder html) {
        String line = paragraph.plain();
        if (line.isEmpty()) {
            html.append("<br>");
        } else if (paragraph.block().kind() != Kind.CODE) {
            line = FRAGILE_SPACE.matcher(line).replaceAll("\u00a0");
        }
        int start = 0;
        for (Run run : paragraph.runs()) {
            int end = start + run.text().length();
            html.append(marked(Html.text(line.substring(start, end)), run.marks()));
            start = end;
        }
    }

    private static String marked(String text, Marks marks) {
        String html = wrapped(marks.code(), "code", "", text);
        html = wrapped(marks.underline(), "u", "", html);
        html = wrapped(marks.strike(), "s", "", html);
        html = wrapped(marks.italic(), "em", "", html);
        html = wrapped(marks.bold(), "strong", "", html);
        String style =
                attribute(
                        new InlineStyle("")
                                .with("color", marks.color().map(Rgba::hex).orElse(null))
                                .with(
                                        "background-color",
                                        marks.background().map(Rgba::hex).orElse(null)));
        html = wrapped(!style.isEmpty(), "span", style, html);
        String href = " href=\"" + Html.attribute(marks.link().orElse("")) + "\"";
        return wrapped(marks.link().isPresent(), "a", href, html);
    }

    private static String wrapped(boolean wanted, String tag, String attributes, String html) {
        return wanted ? "<" + tag + attributes + ">" + html + "</" + tag + ">" : html;
    }

    private static String attribute(InlineStyle style) {
        return style.text().isEmpty() ? "" : " style=\"" + style.text() + "\"";
    }
}
