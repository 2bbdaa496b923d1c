package dev.plinth.webspace.document;

import dev.plinth.api.render.Color;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An sRGB colour with parts from 0 to 255. */
public record Rgba(int r, int g, int b, int a) {
    public static final Rgba BLACK = new Rgba(0, 0, 0, 255);
    public static final Rgba WHITE = new Rgba(255, 255, 255, 255);

    private static final Pattern HEX = Pattern.compile("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\(([^()]*)\\)");
    private static final Properties NAMES = names();

    /** An opaque colour from {@code 0xRRGGBB}. */
    public static Rgba of(int rgb) {
        return new Rgba(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255);
    }

    /** Reads a CSS name, {@code #hex}, {@code rgb()} or {@code hsl()}. */
    public static Optional<Rgba> parse(String css) {
        String text = Letters.lower(css.strip());
        text = NAMES.getProperty(text, text);
        if (HEX.matcher(text).matches()) {
            return Optional.of(ofHex(text.substring(1)));
        }
        Matcher function = FUNCTION.matcher(text);
        if (!function.matches()) {
            return Optional.empty();
        }
        List<Optional<Quantity>> read =
                Stream.of(function.group(2).strip().split("[\\s,/]+", 5))
                        .map(Quantity::parse)
                        .toList();
        if (read.size() < 3 || read.size() > 4 || read.contains(Optional.<Quantity>empty())) {
            return Optional.empty();
        }
        List<Quantity> parts = read.stream().map(Optional::orElseThrow).toList();
        int alpha = parts.size() == 4 ? level(share(parts.get(3), 1)) : 255;
        if (function.group(1).equals("hsl")) {
            return Optional.of(ofHsl(parts, alpha));
        }
        int[] rgb = parts.stream().mapToInt(part -> level(share(part, 255))).toArray();
        return Optional.of(new Rgba(rgb[0], rgb[1], rgb[2], alpha));
    }

    /** As {@code 0xRRGGBB}. */
    public int rgb() {
        return r << 16 | g << 8 | b;
    }

    /** As {@code #rrggbb}, or {@code #rrggbbaa} unless it is opaque. */
    public String hex() {
        return a == 255 ? "#%06x".formatted(rgb()) : "#%06x%02x".formatted(rgb(), a);
    }

    /** As the renderer takes it. */
    public Color linear() {
        return Color.ofSrgb(r / 255f, g / 255f, b / 255f, a / 255f);
    }

    private static Rgba ofHex(String digits) {
        String full = digits.length() <= 4 ? digits.replaceAll("(.)", "$1$1") : digits;
        int value = HexFormat.fromHexDigits(full.length() == 6 ? full + "ff" : full);
        return new Rgba(value >>> 24, value >> 16 & 255, value >> 8 & 255, value & 255);
    }

    private static Rgba ofHsl(List<Quantity> parts, int alpha) {
        Quantity angle = parts.getFirst();
        double hue = angle.unit().isEmpty() ? angle.number() : Math.toDegrees(angle.radians());
        double light = share(parts.get(2), 100);
        double reach = share(parts.get(1), 100) * Math.min(light, 1 - light);
        int[] rgb = new int[3];
        for (int i = 0; i < rgb.length; i++) {
            double twelfth = ((hue / 30 - 4 * i) % 12 + 12) % 12;
            rgb[i] = level(light - reach * Math.clamp(Math.min(twelfth - 3, 9 - twelfth), -1, 1));
        }
        return new Rgba(rgb[0], rgb[1], rgb[2], alpha);
    }

    private static double share(Quantity part, double whole) {
        return Math.clamp(part.number() / (part.unit().equals("%") ? 100 : whole), 0, 1);
    }

    private static int level(double share) {
        return (int) Math.round(share * 255);
    }

    private static Properties names() {
        try (InputStream in = Rgba.class.getResourceAsStream("colours.properties")) {
            var names = new Properties();
            names.load(in);
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
