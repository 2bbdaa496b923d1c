package dev.plinth.webspace.document;

import dev.plinth.api.text.Letters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * An object's element, or the world's settings, as named strings. A field is the unit that is
 * edited, shared and saved, so changes to different fields never conflict.
 */
public record Fields(Map<String, String> values) {
    public static final Fields NONE = new Fields(Map.of());

    /** The id under which the settings go. Their fields are named as in {@link WorldSettings}. */
    public static final String HEAD = "head";

    /** The element's name. An object without it has been deleted. */
    public static final String TAG = "tag";

    /** What a text or an emoji holds. */
    public static final String HTML = "html";

    /** What any other element holds, such as a video's tracks: not shown, but kept for an undo. */
    public static final String CHILDREN = "children";

    /** Precedes the name of any attribute but {@code id} and {@code style}. */
    public static final String ATTRIBUTE = "@";

    /** Precedes the name of a property of the inline style. */
    public static final String STYLE = "style:";

    public static final String TRANSFORM = STYLE + "transform";
    public static final String DRAGGABLE = ATTRIBUTE + "draggable";
    public static final String SRC = ATTRIBUTE + "src";
    public static final String HREF = ATTRIBUTE + "href";

    public Fields {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Reads an element as it is written. */
    public static Fields of(Element element) {
        var values = new LinkedHashMap<String, String>();
        values.put(TAG, element.normalName());
        for (Attribute attribute : element.attributes()) {
            String value = Html.lineFeeds(attribute.getValue());
            if (attribute.getKey().equals("style")) {
                new InlineStyle(value)
                        .properties()
                        .forEach((name, text) -> values.put(STYLE + name, text));
            } else if (!attribute.getKey().equals("id")) {
                values.put(ATTRIBUTE + attribute.getKey(), value);
            }
        }
        if (ObjectReader.TEXT_TAGS.contains(element.normalName())) {
            values.put(HTML, Html.inner(element));
        } else if (!Html.inner(element).isBlank()) {
            values.put(CHILDREN, Html.inner(element));
        }
        return new Fields(values);
    }

    /** Without the content that its kind of element cannot hold. */
    Fields fitted() {
        String tag = text(TAG);
        if (ObjectReader.TEXT_TAGS.contains(tag)) {
            return has(CHILDREN) ? with(CHILDREN, null) : this;
        }
        Fields media = has(HTML) ? with(HTML, null) : this;
        return has(CHILDREN) && Html.isVoid(tag) ? media.with(CHILDREN, null) : media;
    }

    public Optional<String> get(String field) {
        return Optional.ofNullable(values.get(field));
    }

    /** The value without the space around it, or an empty string. */
    public String text(String field) {
        return values.getOrDefault(field, "").strip();
    }

    /** As {@link #text}, in lower case. */
    public String keyword(String field) {
        return Letters.lower(text(field));
    }

    public boolean has(String field) {
        return values.containsKey(field);
    }

    /** Sets a field, or removes it if the value is null. */
    public Fields with(String field, @Nullable String value) {
        var changed = new LinkedHashMap<>(values);
        changed.compute(field, (_, _) -> value);
        return new Fields(changed);
    }

    /** The edits that turn these fields of an item into others. */
    public List<Edit> editsTo(String item, Fields wanted) {
        var edits = new ArrayList<Edit>();
        wanted.values.forEach(
                (field, value) -> {
                    if (!value.equals(values.get(field))) {
                        edits.add(new Edit(item, field, value));
                    }
                });
        for (String field : values.keySet()) {
            if (!wanted.has(field)) {
                edits.add(new Edit(item, field, null));
            }
        }
        return edits;
    }
}
