package dev.plinth.webspace.save;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Html;
import dev.plinth.webspace.document.InlineStyle;
import dev.plinth.webspace.document.ParsedPage;
import dev.plinth.webspace.document.WorldSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;
import org.jspecify.annotations.Nullable;

/** Changes a document's text as little as it takes to say what a world now is. */
final class Patch {
    private static final Pattern VALUE =
            Pattern.compile("\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+'|[^\\s>]*+)");
    private static final Pattern NAME = Pattern.compile("[\\w:.-]+");

    private final SourceText source;
    private final ParsedPage page;

    private Patch(Edition edition) {
        page = edition.page();
        source = new SourceText(edition.bytes().toByteArray(), page.tree().charset());
    }

    /**
     * The edition that holds these items.
     *
     * @throws IOException if the markup is so broken that the result would hold others
     */
    static Edition apply(Edition edition, Map<String, Fields> items) throws IOException {
        Map<String, Fields> written = edition.document().items();
        var wanted = new LinkedHashMap<>(items);
        // Another player may have given an object the id of an element that is none.
        wanted.keySet()
                .removeIf(
                        id ->
                                !written.containsKey(id)
                                        && edition.page().elements().containsKey(id));
        if (written.equals(wanted)) {
            return edition;
        }
        var patch = new Patch(edition);
        patch.requireEndTags(written, wanted);
        var added = new ArrayList<String>();
        var touched = new HashSet<String>();
        wanted.forEach(
                (id, fields) -> {
                    Fields before = written.getOrDefault(id, Fields.NONE);
                    Element element = patch.page.elements().get(id);
                    if (fields.equals(before)) {
                        return;
                    }
                    touched.add(id);
                    if (id.equals(Fields.HEAD)) {
                        patch.settings(before.editsTo(id, fields));
                    } else if (element == null) {
                        added.add(markup(id, fields));
                    } else {
                        patch.element(element, id, fields);
                    }
                });
        patch.page
                .elements()
                .forEach(
                        (id, element) -> {
                            if (written.containsKey(id) && !wanted.containsKey(id)) {
                                patch.remove(element);
                            }
                        });
        patch.append(patch.page.tree().body(), added);
        Edition result =
                Edition.of(patch.source.changed(), edition.document().address().location());
        Set<String> found = result.document().items().keySet();
        if (found.size() != wanted.size() || !found.containsAll(touched)) {
            throw new IOException(
                    "its markup cannot be changed safely; look for a missing end tag");
        }
        return result;
    }

    /** HTML ignores the slash of {@code <model />}, so what follows it would go with it. */
    private void requireEndTags(Map<String, Fields> written, Map<String, Fields> wanted)
            throws IOException {
        for (Map.Entry<String, Element> entry : page.elements().entrySet()) {
            Element element = entry.getValue();
            Fields before = written.getOrDefault(entry.getKey(), Fields.NONE);
            if (before.has(Fields.CHILDREN)
                    && element.endSourceRange().isImplicit()
                    && !element.nameIs(
                            wanted.getOrDefault(entry.getKey(), Fields.NONE).text(Fields.TAG))) {
                throw new IOException(
                        "line %d: </%s> is missing, so removing that element would remove what follows it"
                                .formatted(
                                        element.sourceRange().start().lineNumber(),
                                        element.normalName()));
            }
        }
    }

    private void element(Element element, String id, Fields wanted) {
        if (!element.nameIs(wanted.text(Fields.TAG))) {
            source.replace(element.sourceRange().startPos(), endOf(element), markup(id, wanted));
            return;
        }
        // A derived id would change with the element.
        if (!element.id().equals(id)) {
            attribute(element, "id", id);
        }
        var before = new InlineStyle(element.attr("style"));
        InlineStyle style = before;
        for (Edit edit : Fields.of(element).editsTo(id, wanted)) {
            String field = edit.field();
            if (field.startsWith(Fields.STYLE)) {
                style = style.with(field.substring(Fields.STYLE.length()), edit.value());
            } else if (field.startsWith(Fields.ATTRIBUTE)) {
                attribute(element, field.substring(Fields.ATTRIBUTE.length()), edit.value());
            } else if (field.equals(Fields.HTML) || field.equals(Fields.CHILDREN)) {
                inside(element, Objects.requireNonNullElse(edit.value(), ""));
            }
        }
        if (!style.equals(before)) {
            attribute(element, "style", style.text().isBlank() ? null : style.text());
        }
    }

    private void settings(List<Edit> edits) {
        Element head = page.tree().head();
        var added = new ArrayList<String>();
        for (Edit edit : edits) {
            String field = edit.field();
            String value = edit.value();
            boolean title = field.equals(WorldSettings.TITLE);
            List<Element> found =
                    head.getElementsByTag(title ? "title" : "meta").stream()
                            .filter(
                                    each ->
                                            title
                                                    || WorldSettings.fieldOf(each)
                                                            .equals(Optional.of(field)))
                            .toList();
            if (value == null) {
                found.forEach(this::remove);
            } else if (found.isEmpty()) {
                added.add(title ? "<title>" + Html.text(value) + "</title>" : meta(field, value));
            } else if (title) {
                inside(found.getFirst(), Html.text(value));
            } else {
                attribute(found.getFirst(), "content", value);
            }
        }
        append(head, added);
    }

    private void inside(Element element, String html) {
        int start = element.sourceRange().endPos();
        Range endTag = element.endSourceRange();
        // jsoup has a title's end tag begin where its text does.
        int end =
                endTag.isImplicit()
                        ? endTag.startPos()
                        : source.text().lastIndexOf("</", endTag.endPos() - 1);
        source.replace(start, Math.max(start, end), html);
    }

    private void remove(Element element) {
        source.remove(element.sourceRange().startPos(), endOf(element));
    }

    private void attribute(Element element, String name, @Nullable String value) {
        Attribute written = element.attribute(name);
        if (written == null) {
            int afterName = element.sourceRange().startPos() + 1 + element.tagName().length();
            int last =
                    element.attributes().asList().stream()
                            .mapToInt(this::endOf)
                            .max()
                            .orElse(afterName);
            source.insert(
                    name.equals("id") ? afterName : last, value == null ? "" : pair(name, value));
            return;
        }
        Range spelling = written.sourceRange().nameRange();
        int end = endOf(written);
        if (value == null) {
            int start = spelling.startPos();
            source.replace(source.text().charAt(start - 1) == ' ' ? start - 1 : start, end, "");
        } else {
            boolean single = source.text().charAt(end - 1) == '\'' && !value.contains("'");
            String quote = single ? "'" : "\"";
            source.replace(spelling.endPos(), end, "=" + quote + Html.attribute(value) + quote);
        }
    }

    /** After the last child that is closed, since one that is not would swallow them. */
    private void append(Element parent, List<String> markups) {
        if (markups.isEmpty()) {
            return;
        }
        Element last = parent.lastElementChild();
        while (last != null
                && !Html.isVoid(last.normalName())
                && last.endSourceRange().isImplicit()) {
            last = last.previousElementSibling();
        }
        String outer = source.indentOf(parent.sourceRange().startPos()).orElse("");
        String indent =
                parent.children().stream()
                        .flatMap(child -> source.indentOf(child.sourceRange().startPos()).stream())
                        .reduce((_, later) -> later)
                        .orElse(outer + "  ");
        int at = last == null ? parent.sourceRange().endPos() : endOf(last);
        markups.forEach(markup -> source.insert(at, "\n" + indent + markup));
    }

    private static int endOf(Element element) {
        return Math.max(element.sourceRange().endPos(), element.endSourceRange().endPos());
    }

    private int endOf(Attribute attribute) {
        int afterName = attribute.sourceRange().nameRange().endPos();
        Matcher value = VALUE.matcher(source.text()).region(afterName, source.text().length());
        return value.lookingAt() ? value.end() : afterName;
    }

    private static String markup(String id, Fields fields) {
        String tag = fields.text(Fields.TAG);
        var html = new StringBuilder("<" + tag + pair("id", id));
        var style = new InlineStyle("");
        for (Map.Entry<String, String> field : fields.values().entrySet()) {
            String name = field.getKey();
            if (name.startsWith(Fields.STYLE)) {
                style = style.with(name.substring(Fields.STYLE.length()), field.getValue());
            } else if (name.startsWith(Fields.ATTRIBUTE)) {
                html.append(pair(name.substring(Fields.ATTRIBUTE.length()), field.getValue()));
            }
        }
        html.append(style.text().isEmpty() ? "" : pair("style", style.text()));
        return html
                + (Html.isVoid(tag)
                        ? " />"
                        : ">"
                                + fields.get(Fields.HTML)
                                        .or(() -> fields.get(Fields.CHILDREN))
                                        .orElse("")
                                + "</"
                                + tag
                                + ">");
    }

    private static String meta(String field, String value) {
        boolean owner = field.startsWith(WorldSettings.OWNER);
        return "<meta"
                + pair("name", WorldSettings.META + (owner ? WorldSettings.OWNER.strip() : field))
                + pair("content", owner ? field.substring(WorldSettings.OWNER.length()) : value)
                + " />";
    }

    private static String pair(String name, String value) {
        return NAME.matcher(name).matches()
                ? " " + name + "=\"" + Html.attribute(value) + "\""
                : "";
    }
}
