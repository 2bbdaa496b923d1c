package dev.plinth.testkit;

import dev.plinth.launcher.Container;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.jar.JarFile;
import org.osgi.framework.Constants;

/** The bundles of the distribution. */
public final class Shipped {
    private Shipped() {}

    /** Every jar by its symbolic name, in the order in which they start. */
    public static SequencedMap<String, Path> jars() {
        var jars = new LinkedHashMap<String, Path>();
        for (Path jar :
                Unchecked.get(
                        () -> Container.shippedBundles(TestProject.current().installation()))) {
            jars.put(header(jar, Constants.BUNDLE_SYMBOLICNAME).split(";", 2)[0].strip(), jar);
        }
        return jars;
    }

    public static Path jar(String symbolicName) {
        var jars = jars();
        return Objects.requireNonNull(
                jars.get(symbolicName), () -> symbolicName + " is not among " + jars.keySet());
    }

    /** A header of a jar's manifest; empty if it has none. */
    public static String header(Path jar, String name) {
        return Unchecked.get(
                () -> {
                    try (var file = new JarFile(jar.toFile(), false)) {
                        return Objects.requireNonNullElse(
                                file.getManifest().getMainAttributes().getValue(name), "");
                    }
                });
    }
}
