package dev.plinth.text;

import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tags that are in force. Each kind nests by itself, so kinds may overlap as they like. */
final class OpenTags {
    private static final Pattern LENGTH =
            Pattern.compile("([+-]?(?:\\d{1,6}\\.?\\d*|\\.\\d+)) *(em|%|px|)");
    private static final Pattern HEX =
            Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
    private static final Map<String, String> COLORS =
            Map.ofEntries(
                    Map.entry("black", "#000"),
                    Map.entry("blue", "#00f"),
                    Map.entry("cyan", "#0ff"),
                    Map.entry("gray", "#808080"),
                    Map.entry("green", "#0f0"),
                    Map.entry("grey", "#808080"),
                    Map.entry("lightblue", "#add8e6"),
                    Map.entry("magenta", "#f0f"),
                    Map.entry("orange", "#ff8000"),
                    Map.entry("purple", "#a020f0"),
                    Map.entry("red", "#f00"),
                    Map.entry("white", "#fff"),
                    Map.entry("yellow", "#ffeb04"));
    private static final Set<String> SWITCHES =
            Set.of(
                    "b",
                    "i",
                    "u",
                    "s",
                    "nobr",
                    "sub",
                    "sup",
                    "uppercase",
                    "allcaps",
                    "lowercase",
                    "smallcaps");

    /** These need assets or a layout that there is none of, and vanish without effect. */
    private static final Set<String> IGNORED =
            Set.of(
                    "a",
                    "font",
                    "gradient",
                    "line-indent",
                    "link",
                    "margin",
                    "margin-left",
                    "margin-right",
                    "material",
                    "page",
                    "pos",
                    "rotate",
                    "sprite",
                    "style",
                    "width");

    private static final float SCRIPT_SIZE = 0.5f;
    private static final float SUPERSCRIPT_RISE = 0.45f;
    private static final float SUBSCRIPT_RISE = -0.12f;
    private static final int BOLD_WEIGHT = 600;

    private final TextStyle style;
    private final TextBox box;
    private final Map<String, Deque<Float>> numbers = new HashMap<>();
    private final Deque<Color> colors = new ArrayDeque<>();
    private final Deque<Color> marks = new ArrayDeque<>();
    private final Deque<TextBox.Align> aligns = new ArrayDeque<>();

    OpenTags(TextStyle style, TextBox box) {
        this.style = style;
        this.box = box;
    }

    /** Returns whether the tag is known and its value readable. */
    boolean begin(String name, String value) {
        float size = number("size", style.size());
        return switch (name) {
            case "color" -> push(colors, color(value));
            case "mark" -> push(marks, color(value.isEmpty() ? "#ffff0040" : value));
            case "alpha" ->
                    push(stack(name), color("#000000" + value.replace("#", "")).map(Color::a));
            case "align" -> push(aligns, align(value));
            case "size" -> push(stack(name), size(value));
            case "font-weight", "cspace", "mspace", "voffset", "line-height" ->
                    push(
                            stack(name),
                            length(value, size, name.equals("line-height") ? size * 1.2f : size));
            case "indent" ->
                    push(
                            stack(name),
                            length(value, size, Float.isFinite(box.width()) ? box.width() : 0));
            default ->
                    IGNORED.contains(name)
                            || (SWITCHES.contains(name)
                                    && value.isEmpty()
                                    && push(stack(name), Optional.of(1f)));
        };
    }

    /** Returns whether the tag is known. Ending one that never began does nothing. */
    boolean end(String name) {
        switch (name) {
            case "color" -> {
                colors.poll();
                stack("alpha").clear();
            }
            case "mark" -> marks.poll();
            case "align" -> aligns.poll();
            case "alpha",
                    "size",
                    "font-weight",
                    "cspace",
                    "mspace",
                    "voffset",
                    "line-height",
                    "indent" ->
                    stack(name).poll();
            default -> {
                if (!SWITCHES.contains(name)) {
                    return IGNORED.contains(name);
                }
                stack(name).poll();
            }
        }
        return true;
    }

    Look look(float scale) {
        float size = number("size", style.size());
        Color color = colors.isEmpty() ? style.color() : colors.getFirst();
        float alpha = Math.min(number("alpha", color.a()), style.color().a());
        return new Look(
                size * scale * (on("sub") || on("sup") ? SCRIPT_SIZE : 1),
                color.withAlpha(alpha),
                style.bold() || on("b") || number("font-weight", 0) >= BOLD_WEIGHT,
                style.italic() || on("i"),
                on("u"),
                on("s"),
                on("nobr"),
                number("voffset", 0)
                        + size
                                * ((on("sup") ? SUPERSCRIPT_RISE : 0)
                                        + (on("sub") ? SUBSCRIPT_RISE : 0)),
                number("cspace", 0),
                number("mspace", 0),
                number("indent", 0),
                number("line-height", Float.NaN),
                aligns.isEmpty() ? box.align() : aligns.getFirst(),
                marks.peek());
    }

    char cased(char character) {
        if (on("uppercase") || on("allcaps") || smallCaps()) {
            return Character.toUpperCase(character);
        }
        return on("lowercase") ? Character.toLowerCase(character) : character;
    }

    boolean smallCaps() {
        return on("smallcaps");
    }

    private boolean on(String name) {
        return number(name, 0) != 0;
    }

    private float number(String name, float fallback) {
        Deque<Float> stack = numbers.get(name);
        return stack == null || stack.isEmpty() ? fallback : stack.getFirst();
    }

    private Deque<Float> stack(String name) {
        return numbers.computeIfAbsent(name, _ -> new ArrayDeque<>());
    }

    private static <T> boolean push(Deque<T> stack, Optional<T> value) {
        value.ifPresent(stack::push);
        return value.isPresent();
    }

    /** Shares and signed numbers count from the style's size, not from an outer tag's. */
    private Optional<Float> size(String value) {
        float base = value.startsWith("+") || value.startsWith("-") ? style.size() : 0;
        return length(value, style.size(), style.size()).map(size -> Math.max(0, base + size));
    }

    private static Optional<Float> length(String value, float em, float whole) {
        Matcher length = LENGTH.matcher(value);
        if (!length.matches()) {
            return Optional.empty();
        }
        float number = Float.parseFloat(length.group(1));
        return Optional.of(
                switch (length.group(2)) {
                    case "em" -> number * em;
                    case "%" -> number * whole / 100;
                    default -> number;
                });
    }

    private static Optional<TextBox.Align> align(String value) {
        return switch (value) {
            case "left", "justified", "flush" -> Optional.of(TextBox.Align.LEFT);
            case "center" -> Optional.of(TextBox.Align.CENTER);
            case "right" -> Optional.of(TextBox.Align.RIGHT);
            default -> Optional.empty();
        };
    }

    private static Optional<Color> color(String value) {
        Matcher hex = HEX.matcher(COLORS.getOrDefault(value, value));
        if (!hex.matches()) {
            return Optional.empty();
        }
        String digits =
                hex.group(1).length() < 6 ? hex.group(1).replaceAll("\\w", "$0$0") : hex.group(1);
        int rgba = HexFormat.fromHexDigits(digits + "ff", 0, 8);
        return Optional.of(
                Color.ofSrgb(
                        (rgba >>> 24) / 255f,
                        (rgba >> 16 & 255) / 255f,
                        (rgba >> 8 & 255) / 255f,
                        (rgba & 255) / 255f));
    }
}
