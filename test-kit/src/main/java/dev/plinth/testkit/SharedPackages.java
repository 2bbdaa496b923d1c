package dev.plinth.testkit;

import dev.plinth.launcher.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.osgi.framework.Constants;

/** The packages that come from the class path, so that tests and bundles share their classes. */
final class SharedPackages {
    private static final List<String> BUNDLES =
            List.of(
                    "dev.plinth.kernel-api",
                    "dev.plinth.protocol",
                    "com.google.protobuf",
                    "org.joml");

    private SharedPackages() {}

    /** Removes their bundles, and returns all that the framework must then export. */
    static String takeFrom(Map<String, Path> jars) throws IOException {
        var exports = new StringJoiner(",");
        exports.add(Container.defaults().get(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA));
        for (String name : BUNDLES) {
            exports.add(
                    Shipped.header(
                            Objects.requireNonNull(jars.remove(name), name),
                            Constants.EXPORT_PACKAGE));
        }
        return exports.toString();
    }
}
