package dev.plinth.moduletools;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * As much of a pom.xml as Bnd is told.
 *
 * @param properties its own and its parents', with project.groupId, artifactId and version
 * @param folders its parents' and its own, which may each hold a bnd.bnd
 */
record Pom(Map<String, String> properties, List<Path> folders) {
    static Pom read(Path folder) throws ToolException, IOException {
        return read(folder.resolve("pom.xml"), new HashSet<>());
    }

    private static Pom read(Path file, Set<Path> seen) throws ToolException, IOException {
        seen.add(file);
        Element project = parse(file);
        var properties = new HashMap<String, String>();
        var folders = new ArrayList<Path>();
        for (Element parent : children(project, "parent")) {
            Path place = file.resolveSibling(text(parent, "relativePath").orElse("..")).normalize();
            Path parentFile = Files.isDirectory(place) ? place.resolve("pom.xml") : place;
            if (Files.exists(parentFile)
                    && !seen.contains(parentFile)
                    && text(parse(parentFile), "artifactId").equals(text(parent, "artifactId"))) {
                Pom inherited = read(parentFile, seen);
                properties.putAll(inherited.properties);
                folders.addAll(inherited.folders);
            }
            addCoordinates(parent, properties);
        }
        addCoordinates(project, properties);
        for (Element block : children(project, "properties")) {
            for (Element property : children(block, ".*")) {
                properties.put(property.getTagName(), property.getTextContent().strip());
            }
        }
        folders.add(requireNonNull(file.getParent()));
        return new Pom(properties, folders);
    }

    private static void addCoordinates(Element source, Map<String, String> properties) {
        for (String name : List.of("groupId", "artifactId", "version")) {
            text(source, name).ifPresent(value -> properties.put("project." + name, value));
        }
    }

    private static Element parse(Path file) throws ToolException, IOException {
        try {
            var factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            var parser = factory.newDocumentBuilder();
            // The default one prints what it throws.
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(file.toFile()).getDocumentElement();
        } catch (ParserConfigurationException | SAXException e) {
            throw new ToolException(file + " is not valid XML: " + e.getMessage());
        }
    }

    private static Optional<String> text(Element parent, String name) {
        return children(parent, name).stream().findFirst().map(e -> e.getTextContent().strip());
    }

    private static List<Element> children(Element parent, String namePattern) {
        var found = new ArrayList<Element>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element && element.getTagName().matches(namePattern)) {
                found.add(element);
            }
        }
        return found;
    }
}
