package dev.plinth.text;

import dev.plinth.api.text.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Text without its tags: each character, its look, and where it stood in the source. */
final class StyledText {
    private final TextStyle.Font font;
    private final StringBuilder characters = new StringBuilder();
    private final List<Origin> origins = new ArrayList<>();

    private record Origin(Look look, int start, int end) {}

    StyledText(TextStyle.Font font) {
        this.font = font;
    }

    /** Adds a character that stands for these indices of the source. */
    void add(char character, Look look, int start, int end) {
        characters.append(character);
        origins.add(new Origin(look, start, end));
    }

    /** Gives the place after the last character a look, which an empty last line needs. */
    void finish(Look look, int sourceLength) {
        origins.add(new Origin(look, sourceLength, sourceLength));
    }

    TextStyle.Font font() {
        return font;
    }

    int length() {
        return characters.length();
    }

    String slice(int start, int end) {
        return characters.substring(start, end);
    }

    /** The index of the next line feed, or else the length. */
    int paragraphEnd(int start) {
        int end = characters.indexOf("\n", start);
        return end < 0 ? length() : end;
    }

    Look look(int index) {
        return origins.get(index).look();
    }

    int sourceStart(int index) {
        return origins.get(index).start();
    }

    int sourceEnd(int index) {
        return origins.get(index).end();
    }
}
