package dev.plinth.moduletools;

import aQute.bnd.osgi.Builder;
import aQute.bnd.version.MavenVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/** A module's folder, in Maven's layout. */
record Project(Path folder) {
    static Project at(Path folder) throws ToolException, IOException {
        if (!Files.isRegularFile(folder.resolve("pom.xml"))) {
            throw new ToolException(
                    folder + " holds no pom.xml. \"plinth module new\" starts a module's project.");
        }
        return new Project(folder.toRealPath());
    }

    Path java() {
        return folder.resolve("src/main/java");
    }

    Path protos() {
        return folder.resolve("src/main/proto");
    }

    Path scene() {
        return folder.resolve("scene");
    }

    boolean hasScene() {
        return Files.exists(scene().resolve("src/index.ts"));
    }

    /** Where the scene's half of each component is written. */
    Path generated() {
        return scene().resolve("src/generated");
    }

    /** Everything that the bundle is made of. */
    List<Path> bundleSources() {
        return Stream.of("src/main", "pom.xml", "bnd.bnd").map(folder::resolve).toList();
    }

    /** Bnd, with the instructions that bnd-maven-plugin would give it. */
    Builder instructions() throws ToolException, IOException {
        Pom pom = Pom.read(folder);
        var bnd = new Builder();
        pom.properties().forEach(bnd::setProperty);
        bnd.setProperty("project.basedir", folder.toString());
        bnd.setProperty(Constants.BUNDLE_SYMBOLICNAME, "${project.artifactId}");
        var version = MavenVersion.parseMavenString(bnd.getProperty("project.version", "0"));
        bnd.setBundleVersion(version.getOSGiVersion());
        for (Path level : pom.folders()) {
            File file = level.resolve("bnd.bnd").toFile();
            if (file.isFile()) {
                bnd.setProperties(level.toFile(), bnd.loadProperties(file));
            }
        }
        bnd.setBase(folder.toFile());
        return bnd;
    }

    String symbolicName() throws ToolException, IOException {
        try (Builder bnd = instructions()) {
            return bnd.getBsn();
        }
    }
}
