package dev.plinth.moduletools;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.FileResource;
import aQute.bnd.osgi.Jar;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a project's jar, again and again, in a temporary folder. One thread at a time. */
final class BundleBuild implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(BundleBuild.class);

    /** The headers through which a bundle's code can be reached. */
    private static final List<Attributes.Name> ENTRANCES =
            Stream.of("Service-Component", "Bundle-Activator", "Export-Package")
                    .map(Attributes.Name::new)
                    .toList();

    private final Project project;
    private final Toolchain tools;
    private final List<Path> libraries;
    private final Path work;
    private final Protos protos;
    private @Nullable Javac javac;

    /** Takes jars to compile against besides the installation's. */
    BundleBuild(Project project, Toolchain tools, List<Path> libraries)
            throws ToolException, IOException {
        for (Path library : libraries) {
            if (!Files.isRegularFile(library)) {
                throw new ToolException("--library " + library + ": no such jar");
            }
        }
        this.project = project;
        this.tools = tools;
        this.libraries = libraries;
        work = Files.createTempDirectory("plinth-module-");
        protos = new Protos(project, tools, work);
    }

    /** A folder of the caller's own, which goes with this build. */
    Path scratch() throws IOException {
        return Files.createDirectories(work.resolve("scratch"));
    }

    /** Brings the scene's half of each component up to date. */
    void generate() throws ToolException, IOException {
        protos.update();
    }

    /** Replaces the jar in one step, and only if all went well. */
    void build(Path jar) throws ToolException, IOException {
        generate();
        var sources = new ArrayList<>(Folders.files(project.java(), ".java"));
        sources.addAll(Folders.files(protos.javaFolder(), ".java"));
        if (sources.isEmpty()) {
            throw new ToolException(project.java() + " holds no Java file");
        }
        if (javac == null) {
            javac = new Javac(classPath());
        }
        Path classes = Folders.emptied(work.resolve("classes"));
        Set<Path> consulted = javac.compile(sources, classes);
        bundleScript(classes);
        Files.createDirectories(jar.toAbsolutePath().getParent());
        Path partial = jar.resolveSibling(jar.getFileName() + ".partial");
        pack(classes, consulted, partial);
        Files.move(partial, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    private List<Path> classPath() throws ToolException, IOException {
        var jars = new ArrayList<>(libraries);
        jars.addAll(tools.classPath());
        String name = project.symbolicName();
        for (Path earlier :
                List.of(project.folder().resolve("target/" + name + ".jar"), tools.shipped(name))) {
            if (Files.exists(earlier)) {
                jars.add(embeddedLibraries(earlier));
                break;
            }
        }
        return jars;
    }

    /** What Maven copied into an earlier build of the bundle: all but the project's packages. */
    private Path embeddedLibraries(Path earlier) throws ToolException, IOException {
        var own = new HashSet<Path>();
        for (Path root : List.of(project.java(), protos.javaFolder())) {
            Folders.files(root, ".java")
                    .forEach(file -> own.add(root.relativize(file).resolveSibling("")));
        }
        Path rest = work.resolve("embedded.jar");
        try (var jar = new Jar(earlier.toFile())) {
            for (String entry : List.copyOf(jar.getResources().keySet())) {
                if (entry.startsWith("META-INF/")
                        || own.contains(Path.of(entry).resolveSibling(""))) {
                    jar.remove(entry);
                }
            }
            jar.setManifest(new Manifest());
            jar.setCompression(Jar.Compression.STORE);
            jar.write(rest.toFile());
        } catch (Exception e) {
            throw new ToolException(earlier + " cannot be read: " + e.getMessage());
        }
        return rest;
    }

    /** As Plinth's own build does, makes src/main/ts/index.ts the resource script.js. */
    private void bundleScript(Path classes) throws ToolException, IOException {
        String script = "src/main/ts/index.ts";
        if (Files.exists(project.folder().resolve(script))) {
            tools.run(
                    "esbuild",
                    project.folder(),
                    List.of(
                            script,
                            "--bundle",
                            "--format=cjs",
                            "--target=es2022",
                            "--external:~system/*",
                            "--log-level=warning",
                            "--outfile=" + classes.resolve("script.js")),
                    "");
        }
    }

    private void pack(Path classes, Set<Path> classPath, Path target)
            throws ToolException, IOException {
        try (Builder bnd = project.instructions()) {
            var contents = new Jar(classes.toFile());
            bnd.setJar(contents);
            Path resources = project.folder().resolve("src/main/resources");
            for (Path file : Folders.files(resources, "")) {
                String entry =
                        resources.relativize(file).toString().replace(File.separatorChar, '/');
                contents.putResource(entry, new FileResource(file));
            }
            for (Path library : classPath) {
                bnd.addClasspath(library.toFile());
            }
            Jar jar = bnd.build();
            if (!bnd.getErrors().isEmpty()) {
                throw new ToolException(
                        "Bnd refused the module:\n" + String.join("\n", bnd.getErrors()));
            }
            if (ENTRANCES.stream().noneMatch(jar.getManifest().getMainAttributes()::containsKey)) {
                throw new ToolException(
                        "The module would do nothing, since no class of it has @Component");
            }
            bnd.getWarnings().forEach(warning -> LOG.warn("Bnd: {}", warning));
            jar.write(target.toFile());
        } catch (ToolException | IOException e) {
            throw e;
        } catch (Exception e) {
            throw new ToolException("Bnd failed: " + e);
        }
    }

    @Override
    public void close() throws IOException {
        if (javac != null) {
            javac.close();
        }
        Files.delete(Folders.emptied(work));
    }
}
