package dev.plinth.webspace.document;

import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/**
 * Writes HTML as the WHATWG standard does, which jsoup does not to the letter. Ids are derived from
 * this text.
 */
public final class Html {
    private static final Set<String> VOID =
            Set.of(
                    "area",
                    "base",
                    "basefont",
                    "bgsound",
                    "br",
                    "col",
                    "embed",
                    "frame",
                    "hr",
                    "img",
                    "input",
                    "keygen",
                    "link",
                    "meta",
                    "param",
                    "source",
                    "track",
                    "wbr");

    private Html() {}

    /** Whether elements of this name have no end tag. */
    public static boolean isVoid(String tag) {
        return VOID.contains(tag);
    }

    /** Escapes text that stands between tags. */
    public static String text(String plain) {
        return common(plain).replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Escapes a value that stands between double quotes. */
    public static String attribute(String plain) {
        return common(plain).replace("\"", "&quot;");
    }

    /** What stands between an element's tags. */
    public static String inner(Element element) {
        return element.childNodes().stream().map(Html::outer).collect(Collectors.joining());
    }

    static String outer(Node root) {
        var html = new StringBuilder();
        root.traverse(
                new NodeVisitor() {
                    @Override
                    public void head(Node node, int depth) {
                        switch (node) {
                            case Element element -> open(element, html);
                            case TextNode text -> html.append(text(text.getWholeText()));
                            case DataNode data -> html.append(data.getWholeData());
                            case Comment comment -> html.append("<!--" + comment.getData() + "-->");
                            default -> {}
                        }
                    }

                    @Override
                    public void tail(Node node, int depth) {
                        if (node instanceof Element element && !isVoid(element.normalName())) {
                            html.append("</").append(element.tagName()).append('>');
                        }
                    }
                });
        return lineFeeds(html.toString());
    }

    /** A browser does this before it parses, and jsoup does not. */
    static String lineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static void open(Element element, StringBuilder html) {
        html.append('<').append(element.tagName());
        for (Attribute each : element.attributes()) {
            html.append(' ').append(each.getKey()).append("=\"");
            html.append(attribute(each.getValue())).append('"');
        }
        html.append('>');
    }

    private static String common(String plain) {
        return plain.replace("&", "&amp;").replace("\u00a0", "&nbsp;");
    }
}
