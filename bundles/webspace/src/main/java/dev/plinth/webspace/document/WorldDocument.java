package dev.plinth.webspace.document;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One version of a document, read. Its scripts are never run.
 *
 * @param objects in the order of the body
 * @param navigation the worlds that a site's index lists
 * @param items the fields of the settings and of each element of a known kind, by id
 * @param warnings a message for the author about each thing that was skipped or misread
 * @param digest of its bytes
 * @param isWebspace whether it has a setting of Webspace's or its script, and so is no ordinary
 *     page
 */
public record WorldDocument(
        WorldAddress address,
        WorldSettings settings,
        List<WorldObject> objects,
        List<NavLink> navigation,
        Map<String, Fields> items,
        List<String> warnings,
        String digest,
        boolean isWebspace) {
    public static final int MAX_BYTES = 32 << 20;
    public static final int MAX_OBJECTS = 20_000;

    public record NavLink(String text, String href) {}

    public WorldDocument {
        objects = List.copyOf(objects);
        navigation = List.copyOf(navigation);
        items = Collections.unmodifiableMap(new LinkedHashMap<>(items));
        warnings = List.copyOf(warnings);
    }

    /**
     * Reads a document. Any thread.
     *
     * @throws IOException with a message for the user, if it is past a limit
     */
    public static WorldDocument parse(byte[] html, URI location) throws IOException {
        return of(ParsedPage.parse(html), location);
    }

    /** Reads a page that is parsed already. Any thread. */
    public static WorldDocument of(ParsedPage page, URI location) {
        var warnings = new ArrayList<String>();
        var items = new LinkedHashMap<String, Fields>();
        var objects = new ArrayList<WorldObject>();
        WorldAddress address = address(page.tree(), location, warnings);
        Fields head = WorldSettings.fieldsOf(page.tree());
        items.put(Fields.HEAD, head);
        WorldSettings settings =
                WorldSettings.read(head, address, text -> warnings.add("settings: " + text));
        page.elements()
                .forEach(
                        (id, element) -> {
                            Consumer<String> warn =
                                    text -> warnings.add(name(element) + ": " + text);
                            if (isObject(element, warn)) {
                                Fields fields = fields(id, element);
                                items.put(id, fields);
                                ObjectReader.read(id, fields, warn).ifPresent(objects::add);
                            }
                        });
        List<NavLink> navigation =
                page.tree().select("body > nav li a[href]").stream()
                        .map(link -> new NavLink(link.text(), link.attr("href").strip()))
                        .toList();
        boolean marked =
                page.tree().selectFirst("meta[name^=webspace.], script[src*=webspace]") != null;
        return new WorldDocument(
                address, settings, objects, navigation, items, warnings, page.digest(), marked);
    }

    /** Whether elements of this name stand for objects. */
    public static boolean isObjectTag(String tag) {
        return ObjectReader.TEXT_TAGS.contains(tag) || ObjectReader.MEDIA_TAGS.contains(tag);
    }

    private static boolean isObject(Element element, Consumer<String> warn) {
        String tag = element.normalName();
        if (isObjectTag(tag)) {
            boolean holdsObjects =
                    ObjectReader.MEDIA_TAGS.contains(tag)
                            && !tag.equals("a")
                            && element.children().stream()
                                    .anyMatch(child -> isObjectTag(child.normalName()));
            if (holdsObjects) {
                warn.accept("the objects inside it are skipped; is </" + tag + "> missing?");
            }
            return true;
        }
        if (tag.equals("script")) {
            warn.accept("skipped, because a page's scripts are never run");
        } else if (!tag.equals("nav")) {
            warn.accept("skipped, because it is no kind of object");
        }
        return false;
    }

    /** An element that was written by hand can be moved, and a label's bare text is a heading. */
    private static Fields fields(String id, Element element) {
        Fields fields = Fields.of(element);
        if (id.equals(element.id())) {
            return fields;
        }
        boolean bare =
                (element.nameIs("label") || element.nameIs("marquee"))
                        && element.childrenSize() == 0;
        fields = fields.with(Fields.DRAGGABLE, "");
        return bare
                ? fields.with(Fields.HTML, "<h1>" + Html.text(element.text()) + "</h1>")
                : fields;
    }

    /** Only a file may say where it is published: a remote page could claim another's world. */
    private static WorldAddress address(Document tree, URI location, List<String> warnings) {
        WorldAddress own = WorldAddress.of(location, location);
        Element canonical = tree.head().selectFirst("link[rel=canonical][href]");
        if (canonical == null || own.file().isEmpty()) {
            return own;
        }
        try {
            return WorldAddress.of(
                    location,
                    location.resolve(new URI(canonical.attr("href").strip().replace(" ", "%20"))));
        } catch (URISyntaxException _) {
            warnings.add(
                    "the canonical link " + Complaint.quote(canonical.attr("href")) + " is no URL");
            return own;
        }
    }

    private static String name(Element element) {
        String tag = Complaint.quote(element.normalName());
        return "line "
                + element.sourceRange().start().lineNumber()
                + ", <"
                + tag.substring(1, tag.length() - 1)
                + ">";
    }
}
