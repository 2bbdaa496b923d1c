package dev.plinth.it.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.header.Parameters;
import dev.plinth.testkit.Shipped;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.xml.sax.InputSource;

/** What a bundle's jar declares and holds. */
record BundleJar(String name, Path file) {
    /** The names that a manifest header lists, without their attributes. */
    Set<String> header(String header) {
        return new Parameters(Shipped.header(file, header)).keySet();
    }

    /** The packages of Plinth's own classes. */
    Set<String> packages() {
        return ownClasses().keySet().stream()
                .map(path -> path.substring(0, path.lastIndexOf('/')).replace('/', '.'))
                .collect(Collectors.toSet());
    }

    /** The string literals of Plinth's own classes. */
    List<String> literals() {
        var literals = new ArrayList<String>();
        for (byte[] type : ownClasses().values()) {
            for (PoolEntry entry : ClassFile.of().parse(type).constantPool()) {
                if (entry instanceof StringEntry literal) {
                    literals.add(literal.stringValue());
                }
            }
        }
        return literals;
    }

    List<String> scripts() {
        return entries(".*\\.js").values().stream()
                .map(script -> new String(script, UTF_8))
                .toList();
    }

    /** What an XPath expression selects in the Declarative Services descriptors. */
    List<String> componentValues(String path) {
        var values = new ArrayList<String>();
        for (byte[] descriptor : entries("OSGI-INF/[^/]*\\.xml").values()) {
            try {
                XPathFactory.newInstance()
                        .newXPath()
                        .evaluateExpression(
                                path,
                                new InputSource(new ByteArrayInputStream(descriptor)),
                                XPathNodes.class)
                        .forEach(node -> values.add(node.getNodeValue()));
            } catch (XPathExpressionException e) {
                throw new IllegalArgumentException(path, e);
            }
        }
        return values;
    }

    @Override
    public String toString() {
        return name;
    }

    private Map<String, byte[]> ownClasses() {
        return entries("dev/plinth/.*\\.class");
    }

    private Map<String, byte[]> entries(String pattern) {
        var wanted = Pattern.compile(pattern).asMatchPredicate();
        try (var jar = new ZipFile(file.toFile())) {
            var entries = new TreeMap<String, byte[]>();
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (wanted.test(entry.getName())) {
                    entries.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
                }
            }
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
