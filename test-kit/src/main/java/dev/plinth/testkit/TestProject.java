package dev.plinth.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;

/**
 * Where tests find the engine and their scenes. A project for which the defaults will not do names
 * its own in {@code META-INF/services}.
 */
public interface TestProject {
    /** The folder that holds {@code bin/plinth}: the system property plinth.installation. */
    default Path installation() {
        String folder = System.getProperty("plinth.installation", "");
        if (!Files.isDirectory(Path.of(folder, "bundles"))) {
            throw new IllegalStateException(
                    "Set plinth.installation to the folder that holds bin/plinth. It is \"%s\"."
                            .formatted(folder));
        }
        return Path.of(folder).toAbsolutePath();
    }

    /** The folder of a built scene: the name as a path from the working directory. */
    default Path scene(String name) {
        return Path.of(name).toAbsolutePath();
    }

    /** The one that the class path names, or the defaults. */
    static TestProject current() {
        return ServiceLoader.load(TestProject.class, TestProject.class.getClassLoader())
                .findFirst()
                .orElseGet(() -> new TestProject() {});
    }
}
