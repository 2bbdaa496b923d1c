package dev.plinth.assembly;

import dev.plinth.launcher.AotCaches;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which file goes where in the distribution. */
public final class Assembly {
    private static final Pattern IDENTITY = Pattern.compile("bnd\\.identity;id=([\\w.-]+)");

    private Assembly() {}

    /** Takes the checkout, the target, and the jars for lib, lib/graal, lib/jit and bundles. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path root = Path.of(arguments[0]);
        Path target = Path.of(arguments[1]);
        var dist = new Mirror(target);
        dist.add("", List.of(root.resolve("LICENSE")));
        dist.add("bin", List.of(root.resolve("launcher/src/main/sh/plinth"), windowsScript(root)));
        dist.add(
                "lib",
                List.of(
                        root.resolve("launcher/src/main/sh/find-jdk.sh"),
                        root.resolve("cnf/jvm.options")));
        dist.add("lib", paths(arguments[2]));
        dist.add("lib/graal", paths(arguments[3]));
        dist.add("lib/jit", paths(arguments[4]));
        var stored = new StoredJars(root.resolve("launcher/target/stored"));
        for (Path bundle : bundles(root.resolve("cnf/client.bndrun"), paths(arguments[5]))) {
            // Gogo starts only for --console.
            boolean gogo = bundle.getFileName().toString().startsWith("org.apache.felix.gogo.");
            dist.add(gogo ? "bundles/console" : "bundles", List.of(stored.of(bundle)));
        }
        dist.add("lib", List.of(profiles(root)));
        Path viewer = root.resolve("bundles/server/target/viewer");
        dist.add("lib/viewer", List.of(viewer.resolve("scene.json")));
        dist.addTree("lib/viewer/bin", viewer.resolve("bin"));
        dist.addTree("lib/npm", root.resolve("launcher/npm"));
        dist.addTree("lib/tools", root.resolve("bundles/module-tools/target/tools"));
        dist.spare("runtime");
        dist.update();
        JavaRuntime.link(target.resolve("runtime"));
        var caches = new AotCaches(target.toRealPath());
        if (!caches.fresh()) {
            caches.make();
        }
    }

    /** The Plinth bundles that a .bndrun file requires, and every library that is a bundle. */
    static List<Path> bundles(Path bndrun, List<Path> jars) throws IOException {
        Set<String> missing = named(read(bndrun), "-runrequires");
        var chosen = new ArrayList<Path>();
        for (Path jar : jars) {
            Optional<String> name = symbolicName(jar);
            if (name.isPresent()
                    && (missing.remove(name.get()) || !name.get().startsWith("dev.plinth."))) {
                chosen.add(jar);
            }
        }
        if (!missing.isEmpty()) {
            throw new IOException(
                    bndrun + " requires " + missing + ", which launcher/client/pom.xml lacks");
        }
        return chosen;
    }

    /** Gathers what the other .bndrun files leave out, in the form that the launcher reads. */
    private static Path profiles(Path root) throws IOException {
        var lines = new ArrayList<String>();
        try (Stream<Path> files = Files.list(root.resolve("cnf"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".bndrun")).sorted().toList()) {
                Properties instructions = read(file);
                String command = instructions.getProperty("plinth.command");
                if (command != null) {
                    lines.add(
                            command
                                    + ": "
                                    + String.join(" ", named(instructions, "-runblacklist")));
                }
            }
        }
        return Files.write(root.resolve("launcher/target/profiles.txt"), lines);
    }

    private static Properties read(Path bndrun) throws IOException {
        var instructions = new Properties();
        try (Reader in = Files.newBufferedReader(bndrun)) {
            instructions.load(in);
        }
        return instructions;
    }

    private static Set<String> named(Properties instructions, String key) {
        return IDENTITY.matcher(instructions.getProperty(key, ""))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Optional<String> symbolicName(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile(), false)) {
            return Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue("Bundle-SymbolicName"))
                    .map(header -> header.split(";", 2)[0].strip());
        }
    }

    private static List<Path> paths(String classPath) {
        return Pattern.compile(File.pathSeparator).splitAsStream(classPath).map(Path::of).toList();
    }

    /** cmd.exe may miss a label unless lines end in CRLF, which a copy of the sources can lose. */
    private static Path windowsScript(Path root) throws IOException {
        String text =
                Files.readString(root.resolve("launcher/src/main/cmd/plinth.cmd"))
                        .replaceAll("\r?\n", "\r\n");
        return Files.writeString(root.resolve("launcher/target/plinth.cmd"), text);
    }
}
