package dev.plinth.webspace.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Text with its styling. White space is collapsed, and a line break starts a paragraph. */
public record RichText(List<Paragraph> paragraphs) {
    public RichText {
        paragraphs = List.copyOf(paragraphs);
    }

    /** Reads the inside of a text element. Markup that it does not know gives only its text. */
    public static RichText parse(String html) {
        return RichTextReader.read(html);
    }

    /** As Webspace writes the inside of a text element. */
    public String html() {
        return RichTextWriter.write(this);
    }

    /** A line for each paragraph. */
    public String plain() {
        return paragraphs.stream().map(Paragraph::plain).collect(Collectors.joining("\n"));
    }

    /** A paragraph without runs is an empty line. */
    public record Paragraph(Block block, List<Run> runs) {
        public Paragraph {
            runs = List.copyOf(runs);
        }

        public String plain() {
            return runs.stream().map(Run::text).collect(Collectors.joining());
        }
    }

    /** A paragraph's style. {@code indent} is the number of lists around an item's own. */
    public record Block(Kind kind, int indent, Align align, boolean rtl) {
        public static final Block PLAIN = new Block(Kind.P, 0, Align.LEFT, false);

        /** The deepest that lists nest. */
        public static final int MAX_INDENT = 8;

        public Block as(Kind other) {
            return new Block(other, other.listed() ? indent : 0, align, rtl);
        }
    }

    public record Run(String text, Marks marks) {}

    /** A run's style. */
    public record Marks(
            boolean bold,
            boolean italic,
            boolean underline,
            boolean strike,
            boolean code,
            Optional<Rgba> color,
            Optional<Rgba> background,
            Optional<String> link) {
        public static final Marks NONE =
                new Marks(
                        false,
                        false,
                        false,
                        false,
                        false,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty());
    }

    public enum Kind {
        P,
        H1,
        H2,
        CODE,
        BULLET,
        NUMBERED;

        public boolean listed() {
            return this == BULLET || this == NUMBERED;
        }
    }

    public enum Align {
        LEFT,
        CENTER,
        RIGHT,
        JUSTIFY
    }
}
