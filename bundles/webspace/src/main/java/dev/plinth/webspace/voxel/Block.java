package dev.plinth.webspace.voxel;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The model, a material, a light or a texture of an {@code .svox} file. It keeps the fields that
 * Plinth has no use for, so that saving a model loses none of them.
 *
 * @param fields by lower-case name, in the file's order, without the size and the colours
 */
record Block(String kind, Map<String, String> fields) {
    static final String MODEL = "model";
    static final String MATERIAL = "material";

    /** What Webspace gives a new model and an imported one. */
    static List<Block> usual() {
        var look = new TreeMap<>(Map.of("type", "toon", "lighting", "smooth", "deform", "1 1"));
        return List.of(new Block(MODEL, Map.of("origin", "-y")), new Block(MATERIAL, look));
    }

    String text(String name) {
        return fields.getOrDefault(name, "");
    }

    boolean is(String name, String value) {
        return text(name).equalsIgnoreCase(value);
    }

    List<String> words(String name) {
        return Pattern.compile("\\s+")
                .splitAsStream(text(name))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** One of a field's words as a number within bounds, or the fallback if it is none. */
    float number(String name, int index, float fallback, float least, float most) {
        List<String> words = words(name);
        return index < words.size() && words.get(index).matches("[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)")
                ? Math.clamp(Float.parseFloat(words.get(index)), least, most)
                : fallback;
    }
}
