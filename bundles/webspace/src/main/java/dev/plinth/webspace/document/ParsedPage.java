package dev.plinth.webspace.document;

import dev.plinth.api.asset.Sha256;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A document's tree, whose nodes know their places in its text. Nothing changes it.
 *
 * @param elements the body's children, in order, by their ids
 * @param digest of its bytes
 */
public record ParsedPage(Document tree, Map<String, Element> elements, String digest) {
    /**
     * Parses a document in the encoding that its byte order mark or its head names, or else UTF-8.
     *
     * @throws IOException with a message for the user, if it is past a limit
     */
    public static ParsedPage parse(byte[] html) throws IOException {
        if (html.length > WorldDocument.MAX_BYTES) {
            throw new IOException(
                    "the document is larger than " + (WorldDocument.MAX_BYTES >> 20) + " MiB");
        }
        Document tree =
                Jsoup.parse(
                        new ByteArrayInputStream(html),
                        null,
                        "",
                        Parser.htmlParser().setTrackPosition(true));
        List<Element> children = tree.body().children();
        if (children.size() > WorldDocument.MAX_OBJECTS) {
            throw new IOException(
                    "the body has "
                            + children.size()
                            + " elements, and the limit is "
                            + WorldDocument.MAX_OBJECTS);
        }
        var elements = new LinkedHashMap<String, Element>();
        for (Element child : children) {
            String id = child.id();
            // A derived id can be taken too, by a twin that has had it written out.
            for (int index = elements.size();
                    !ElementIds.isValid(id) || elements.containsKey(id);
                    index += WorldDocument.MAX_OBJECTS) {
                id = ElementIds.derive(Html.outer(child), index);
            }
            elements.put(id, child);
        }
        return new ParsedPage(tree, Collections.unmodifiableMap(elements), Sha256.of(html).hex());
    }
}
