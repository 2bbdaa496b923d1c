package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, which keeps the class path open from one build to the next. */
final class Javac implements Closeable {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-implicit:none");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;

    Javac(List<Path> classPath) throws ToolException, IOException {
        compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new ToolException("This Java has no compiler. Point JAVA_HOME at a JDK.");
        }
        files = compiler.getStandardFileManager(null, null, UTF_8);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Returns the jars that were looked into, which spares Bnd from reading all the others. */
    Set<Path> compile(List<Path> sources, Path classes) throws ToolException, IOException {
        for (Path source : sources) {
            requirePlainUtf8(source);
        }
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        var said = new StringWriter();
        var recorder = new Recorder();
        var units = files.getJavaFileObjectsFromPaths(sources);
        if (!compiler.getTask(said, recorder, null, OPTIONS, null, units).call()) {
            throw new ToolException("The module does not compile:\n" + said);
        }
        return recorder.consulted;
    }

    /** Through its API javac would garble other encodings, and report a mark as many errors. */
    private static void requirePlainUtf8(Path source) throws ToolException, IOException {
        try {
            if (Files.readString(source).startsWith("\uFEFF")) {
                throw new ToolException(
                        source
                                + " starts with a byte order mark, which Java refuses. Save it without.");
            }
        } catch (CharacterCodingException _) {
            throw new ToolException(source + " is not UTF-8. Save it in that encoding.");
        }
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private final class Recorder extends ForwardingJavaFileManager<JavaFileManager> {
        final Set<Path> consulted = new LinkedHashSet<>();

        Recorder() {
            super(files);
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location,
                String packageName,
                Set<JavaFileObject.Kind> kinds,
                boolean recurse)
                throws IOException {
            Iterable<JavaFileObject> found = super.list(location, packageName, kinds, recurse);
            if (location == StandardLocation.CLASS_PATH) {
                // A jar's file system is named by the jar's path.
                found.forEach(
                        file ->
                                consulted.add(
                                        Path.of(files.asPath(file).getFileSystem().toString())));
            }
            return found;
        }
    }
}
