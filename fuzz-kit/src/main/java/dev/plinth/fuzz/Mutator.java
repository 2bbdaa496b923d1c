package dev.plinth.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Damages bytes and text from a seed. Inside, a character stands for one byte. */
public final class Mutator {
    /** Long enough that work which grows with the square of the size takes seconds. */
    public static final int PUMPED_BYTES = 1 << 17;

    private static final int MAX_RANGE = 24;
    private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?");
    private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w-]*+");

    /** A JSON value with nothing nested in it. */
    private static final Pattern VALUE =
            Pattern.compile(
                    "\"[^\"]*+\"(?!\\s*+:)|\\[[^\\[\\]{}]*+]|\\{[^\\[\\]{}]*+}|true|false|(?<![\\w\"])\\d++(?![\\w\"])");

    private static final List<String> NUMBERS =
            List.of(
                    ("0 1 2 3 -1 -0 0.5 127 128 255 256 4096 65535 65536 999999 2147483647 2147483648"
                                    + " -2147483648 9223372036854775807 99999999999999999999 1e-45 1e19"
                                    + " 3e38 1e308 1e999 1e999999999 NaN Infinity")
                            .split(" "));
    private static final List<String> VALUES =
            List.of(
                    "null", "true", "0", "-1", "\"\"", "\" \"", "[]", "{}", "[null]", "[[]]",
                    "[{}]");
    private static final List<Integer> INTEGERS =
            List.of(
                    0,
                    1,
                    8,
                    0x7f,
                    0x80,
                    0xff,
                    0x1000,
                    0x7fff,
                    0xffff,
                    0x7fffffff,
                    0x80000000,
                    -1,
                    -12);
    private static final List<String> AWKWARD_TEXT =
            List.of(
                    " ",
                    "\t",
                    "\n",
                    "\r",
                    "\r\n",
                    "\0",
                    "\u001b[2J",
                    "\u0085",
                    "\u00a0",
                    "\u2028",
                    "\ufeff",
                    "İ",
                    "Σ",
                    "\u0301\u0316",
                    "ß",
                    "٣",
                    "🦊",
                    "\"",
                    "'",
                    "\\",
                    "%",
                    "%s",
                    "$1",
                    "(",
                    ")",
                    "[",
                    "<",
                    "&",
                    "/",
                    "..",
                    ":",
                    ",",
                    ";",
                    "=",
                    "#");

    private final Random random;
    private final List<String> words = new ArrayList<>();

    /** The words are those of the format that its samples lack. */
    public Mutator(long seed, String... words) {
        random = new Random(seed);
        Stream.concat(AWKWARD_TEXT.stream(), Stream.of(words))
                .forEach(word -> this.words.add(new String(word.getBytes(UTF_8), ISO_8859_1)));
    }

    /** Makes a few small changes. */
    public byte[] damage(byte[] whole) {
        return damage(whole, whole);
    }

    /** Makes a few small changes, some of them with parts of the donor. */
    byte[] damage(byte[] whole, byte[] donor) {
        var text = new StringBuilder(new String(whole, ISO_8859_1));
        do {
            change(text, new String(donor, ISO_8859_1));
        } while (random.nextInt(5) < 2);
        return text.toString().getBytes(ISO_8859_1);
    }

    /** Repeats a short part, which finds deep recursion, and work that grows too fast. */
    byte[] pump(byte[] whole) {
        var text = new StringBuilder(new String(whole, ISO_8859_1));
        int at = random.nextInt(whole.length + 1);
        String part =
                at == whole.length || random.nextInt(3) == 0
                        ? pick(words)
                        : text.substring(at, random.nextBoolean() ? at + 1 : endOfRange(text, at));
        return text.insert(at, part.repeat(PUMPED_BYTES / part.length()))
                .toString()
                .getBytes(ISO_8859_1);
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private void change(StringBuilder text, String donor) {
        int at = random.nextInt(text.length() + 1);
        int from = random.nextInt(donor.length() + 1);
        switch (random.nextInt(12)) {
            case 0 -> overwrite(text, at, Character.toString(random.nextInt(256)));
            case 1 -> {
                if (at < text.length()) {
                    text.setCharAt(at, (char) (text.charAt(at) ^ (1 << random.nextInt(8))));
                }
            }
            case 2 -> overwrite(text, random.nextBoolean() ? at : at & -4, integer());
            case 3 ->
                    text.delete(at, random.nextInt(4) == 0 ? text.length() : endOfRange(text, at));
            case 4 -> text.insert(at, text.substring(at, endOfRange(text, at)));
            case 5 -> text.insert(at, donor, from, endOfRange(donor, from));
            case 6, 7 -> text.insert(at, pick(words));
            case 8, 9 -> replace(text, at, NUMBER, pick(NUMBERS));
            case 10 -> replace(text, at, VALUE, pick(VALUES));
            default -> {
                Matcher word = WORD.matcher(donor);
                replace(
                        text,
                        at,
                        WORD,
                        word.find(from) && word.find() ? word.group() : pick(words));
            }
        }
    }

    /** Of two or four bytes, in either order. */
    private String integer() {
        int value = pick(INTEGERS);
        var bytes = new StringBuilder();
        for (int left = random.nextBoolean() ? 2 : 4; left > 0; left--, value >>= 8) {
            bytes.append((char) (value & 0xff));
        }
        return (random.nextBoolean() ? bytes : bytes.reverse()).toString();
    }

    private int endOfRange(CharSequence text, int start) {
        return Math.min(text.length(), start + 1 + random.nextInt(MAX_RANGE));
    }

    private static void overwrite(StringBuilder text, int at, String bytes) {
        text.replace(at, at + bytes.length(), bytes);
    }

    private static void replace(StringBuilder text, int at, Pattern token, String other) {
        Matcher found = token.matcher(text);
        if (found.find(at) || found.find(0)) {
            text.replace(found.start(), found.end(), other);
        }
    }
}
