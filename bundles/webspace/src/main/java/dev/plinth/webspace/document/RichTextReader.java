package dev.plinth.webspace.document;

import dev.plinth.webspace.document.RichText.Align;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Kind;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.document.RichText.Paragraph;
import dev.plinth.webspace.document.RichText.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Flattens HTML into paragraphs of runs. */
final class RichTextReader implements NodeFilter {
    private static final Set<String> UNSEEN = Set.of("script", "style", "template", "title");
    private static final Set<String> BLOCKS =
            Set.of(
                    "p",
                    "div",
                    "li",
                    "ol",
                    "ul",
                    "pre",
                    "blockquote",
                    "tr",
                    "h1",
                    "h2",
                    "h3",
                    "h4",
                    "h5",
                    "h6");
    private static final Set<String> COUNTED = Set.of("decimal", "upper-alpha", "upper-roman");

    /** What holds inside an element. */
    private record Context(Block block, Marks marks, int lists, boolean breaks) {}

    private final Deque<Context> contexts = new ArrayDeque<>();
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final StringBuilder run = new StringBuilder();
    private Marks runMarks = Marks.NONE;

    /** The style of white space that counts only if more text follows on its line. */
    private @Nullable Marks space;

    private RichTextReader() {
        contexts.push(new Context(Block.PLAIN, Marks.NONE, 0, true));
    }

    static RichText read(String html) {
        var reader = new RichTextReader();
        Jsoup.parseBodyFragment(html).body().filter(reader);
        reader.endParagraph(false);
        return new RichText(reader.paragraphs);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            add(text.getWholeText());
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName())) {
                return FilterResult.SKIP_ENTIRELY;
            }
            Context inside = enter(element, depth);
            if (inside.breaks || element.nameIs("br")) {
                endParagraph(element.nameIs("br"));
            }
            contexts.push(inside);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element) {
            if (contexts.getFirst().breaks) {
                endParagraph(false);
            }
            contexts.pop();
        }
        return FilterResult.CONTINUE;
    }

    private Context enter(Element element, int depth) {
        Context outer = contexts.getFirst();
        String tag = element.normalName();
        var style = new Fields(new InlineStyle(element.attr("style")).properties());
        Kind kind =
                switch (tag) {
                    case "h1" -> Kind.H1;
                    case "h2", "h3", "h4", "h5", "h6" -> Kind.H2;
                    case "pre" -> Kind.CODE;
                    case "code" -> depth == 1 ? Kind.CODE : outer.block.kind();
                    // Webspace writes every list as ol, and tells them apart by this alone.
                    case "li" ->
                            COUNTED.contains(style.keyword("list-style-type"))
                                    ? Kind.NUMBERED
                                    : Kind.BULLET;
                    default -> outer.block.kind();
                };
        var block =
                new Block(
                        kind,
                        kind.listed() ? Math.clamp(outer.lists - 1, 0, Block.MAX_INDENT) : 0,
                        Keywords.find(Align.class, style.keyword("text-align"))
                                .orElse(outer.block.align()),
                        element.hasAttr("dir")
                                ? element.attr("dir").equalsIgnoreCase("rtl")
                                : outer.block.rtl());
        boolean breaks = BLOCKS.contains(tag) || kind != outer.block.kind();
        return new Context(
                breaks ? block : outer.block,
                marks(element, style, outer.marks, kind),
                outer.lists + (tag.equals("ol") || tag.equals("ul") ? 1 : 0),
                breaks);
    }

    private static Marks marks(Element element, Fields style, Marks outer, Kind kind) {
        String tag = element.normalName();
        String lines = style.keyword("text-decoration");
        return new Marks(
                outer.bold()
                        || tag.equals("b")
                        || tag.equals("strong")
                        || style.keyword("font-weight").matches("bold|bolder|[6-9]00"),
                outer.italic()
                        || tag.equals("i")
                        || tag.equals("em")
                        || style.keyword("font-style").equals("italic"),
                outer.underline() || tag.equals("u") || lines.contains("underline"),
                outer.strike()
                        || tag.equals("s")
                        || tag.equals("strike")
                        || tag.equals("del")
                        || lines.contains("line-through"),
                kind != Kind.CODE && (outer.code() || tag.equals("code")),
                Rgba.parse(style.text("color")).or(outer::color),
                Rgba.parse(style.text("background-color")).or(outer::background),
                tag.equals("a") && element.hasAttr("href")
                        ? Optional.of(element.attr("href"))
                        : outer.link());
    }

    private void add(String text) {
        Context context = contexts.getFirst();
        boolean verbatim = context.block.kind() == Kind.CODE;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (verbatim && c == '\n') {
                endParagraph(true);
            } else if (!verbatim && " \t\n\f\r".indexOf(c) >= 0) {
                space = space == null ? context.marks : space;
            } else if (c != '\uFEFF') {
                if (space != null && !run.isEmpty()) {
                    append(' ', space);
                }
                space = null;
                append(c, context.marks);
            }
        }
    }

    private void append(char c, Marks marks) {
        if (!marks.equals(runMarks)) {
            endRun();
            runMarks = marks;
        }
        run.append(c);
    }

    private void endRun() {
        if (!run.isEmpty()) {
            runs.add(new Run(run.toString(), runMarks));
            run.setLength(0);
        }
    }

    private void endParagraph(boolean evenIfEmpty) {
        endRun();
        if (evenIfEmpty || !runs.isEmpty()) {
            paragraphs.add(new Paragraph(contexts.getFirst().block, runs));
        }
        runs.clear();
        space = null;
    }
}
