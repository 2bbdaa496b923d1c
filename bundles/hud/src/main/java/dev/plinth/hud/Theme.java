package dev.plinth.hud;

import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextStyle;
import java.util.regex.Pattern;

/** The HUD's colours and letters. Sizes are in points. */
final class Theme {
    static final float MARGIN = 12;
    static final float GAP = 6;
    static final float CORNER = 8;
    static final float ROW = 28;

    static final Color GLASS = Color.ofSrgb(0.07f, 0.07f, 0.1f, 0.86f);
    static final Color CARD = Color.ofSrgb(0.1f, 0.1f, 0.14f, 0.985f);
    static final Color RAISED = Color.ofSrgb(0.2f, 0.2f, 0.26f, 1);
    static final Color LIT = Color.ofSrgb(0.3f, 0.3f, 0.38f, 1);
    static final Color ACCENT = Color.ofSrgb(0.16f, 0.47f, 0.86f, 1);
    static final Color MUTED = Color.ofSrgb(0.68f, 0.69f, 0.76f, 1);
    static final Color ERROR = Color.ofSrgb(1, 0.45f, 0.42f, 1);
    static final Color WARNING = Color.ofSrgb(1, 0.8f, 0.35f, 1);
    static final Color FRIEND = Color.ofSrgb(0.45f, 0.85f, 0.7f, 1);

    static final TextStyle BODY = TextStyle.of(TextStyle.Font.SANS, 14, Color.WHITE);
    static final TextStyle SMALL = TextStyle.of(TextStyle.Font.SANS, 12, MUTED);
    static final TextStyle LABEL = TextStyle.of(TextStyle.Font.SIGN, 12, Color.WHITE);
    static final TextStyle TITLE = TextStyle.of(TextStyle.Font.SIGN, 17, Color.WHITE);

    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\n\\u200d]]");

    private Theme() {}

    static TextStyle in(TextStyle style, Color color) {
        return TextStyle.of(style.font(), style.size(), color);
    }

    /** Others' text, without what could turn it around or hide a part of it. */
    static String printable(String text) {
        return UNPRINTABLE.matcher(text.replace("\r\n", "\n").replace("\t", "  ")).replaceAll("?");
    }

    /** The same on one line, of at most so many characters. */
    static String brief(String text, int length) {
        String line =
                printable(text.substring(0, Math.min(text.length(), length))).replace('\n', ' ');
        return text.length() > length ? line + "\u2026" : line;
    }
}
