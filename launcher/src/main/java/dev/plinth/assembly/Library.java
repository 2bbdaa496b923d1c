package dev.plinth.assembly;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** A Maven artifact, as its pom describes it. What the pom leaves out is empty. */
record Library(
        String group, String artifact, String version, String license, String owner, String site) {
    /** Reads a CycloneDX bill of materials. */
    static List<Library> readAll(Path bom) throws IOException {
        try {
            Node document =
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(bom.toFile());
            return select(document, "/bom/components/component")
                    .map(
                            component ->
                                    new Library(
                                            text(component, "group"),
                                            text(component, "name"),
                                            text(component, "version"),
                                            text(
                                                    component,
                                                    "licenses//id | licenses//name | licenses/expression"),
                                            text(component, "publisher"),
                                            text(
                                                    component,
                                                    "externalReferences/*[@type='website']/url")))
                    .distinct()
                    .toList();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(bom + " is unreadable", e);
        }
    }

    String name() {
        return group + ":" + artifact;
    }

    Path jarIn(Path repository) {
        return repository.resolve(
                group.replace('.', '/'), artifact, version, artifact + "-" + version + ".jar");
    }

    private static String text(Node parent, String path) {
        return select(parent, path).map(Node::getTextContent).collect(Collectors.joining(", "));
    }

    private static Stream<Node> select(Node parent, String path) {
        try {
            XPathNodes nodes =
                    XPathFactory.newInstance()
                            .newXPath()
                            .evaluateExpression(path, parent, XPathNodes.class);
            return StreamSupport.stream(nodes.spliterator(), false);
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }
}
