package dev.plinth.testkit;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.osgi.framework.Constants;

/**
 * Packages test classes as a bundle, with their Declarative Services descriptors. The bundle loads
 * its own copies, so it shares no static state with the test. Name top-level classes; those nested
 * in them come along.
 */
public final class FixtureBundle {
    private FixtureBundle() {}

    /** The bytes of the jar. */
    public static byte[] of(String symbolicName, String version, Class<?>... classes) {
        return of(symbolicName, version, Map.of(), classes);
    }

    /** As above, with further manifest headers or bnd instructions, such as -includeresource. */
    public static byte[] of(
            String symbolicName,
            String version,
            Map<String, String> instructions,
            Class<?>... classes) {
        return Unchecked.get(
                () -> {
                    try (var bnd = new Builder()) {
                        var contents = new Jar(symbolicName);
                        bnd.setJar(contents);
                        for (Class<?> type : classes) {
                            add(contents, type);
                        }
                        // bnd reads the component property annotations that these define.
                        bnd.addClasspath(Shipped.jar("dev.plinth.kernel-api").toFile());
                        bnd.addClasspath(Shipped.jar("org.osgi.service.component").toFile());
                        bnd.setProperty(Constants.BUNDLE_SYMBOLICNAME, symbolicName);
                        bnd.setProperty(Constants.BUNDLE_VERSION, version);
                        bnd.setProperty(Constants.IMPORT_PACKAGE, "!org.jspecify.*, *");
                        instructions.forEach(bnd::setProperty);
                        Jar jar = bnd.build();
                        if (!bnd.getErrors().isEmpty()) {
                            throw new IllegalArgumentException(
                                    symbolicName + ": " + bnd.getErrors());
                        }
                        var bytes = new ByteArrayOutputStream();
                        jar.write(bytes);
                        return bytes.toByteArray();
                    }
                });
    }

    private static void add(Jar jar, Class<?> type) throws IOException {
        for (Class<?> member : type.getNestHost().getNestMembers()) {
            if (member == type || member.getName().startsWith(type.getName() + "$")) {
                String path = member.getName().replace('.', '/') + ".class";
                try (InputStream in = member.getResourceAsStream("/" + path)) {
                    jar.putResource(path, new EmbeddedResource(in.readAllBytes(), 0));
                }
            }
        }
    }
}
