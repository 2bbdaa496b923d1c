package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.RichText.Align;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Kind;
import dev.plinth.webspace.document.RichText.Marks;

/** The styles that a player can give to paragraphs and to letters. */
public enum Styling {
    H1,
    H2,
    PLAIN,
    BULLET,
    NUMBER,
    CODE,
    LEFT,
    CENTER,
    RIGHT,
    BOLD,
    ITALIC,
    UNDERLINE,
    STRIKE;

    boolean ofParagraphs() {
        return compareTo(BOLD) < 0;
    }

    Block apply(Block block) {
        return switch (this) {
            case H1 -> block.as(Kind.H1);
            case H2 -> block.as(Kind.H2);
            case PLAIN -> block.as(Kind.P);
            case BULLET -> block.as(Kind.BULLET);
            case NUMBER -> block.as(Kind.NUMBERED);
            case CODE -> block.as(Kind.CODE);
            case LEFT, CENTER, RIGHT ->
                    new Block(block.kind(), block.indent(), Align.valueOf(name()), block.rtl());
            case BOLD, ITALIC, UNDERLINE, STRIKE -> block;
        };
    }

    Marks apply(Marks marks, boolean on) {
        return new Marks(
                this == BOLD ? on : marks.bold(),
                this == ITALIC ? on : marks.italic(),
                this == UNDERLINE ? on : marks.underline(),
                this == STRIKE ? on : marks.strike(),
                marks.code(),
                marks.color(),
                marks.background(),
                marks.link());
    }
}
