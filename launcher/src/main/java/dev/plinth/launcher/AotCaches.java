package dev.plinth.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An installation's AOT caches, one for each script engine, since GraalJS's classes would add 65 MB
 * to a run on V8.
 *
 * <p>The JVM checks the module path and each of a bundle's classes against a cache, but JDK 25.0.3
 * does not check the class path, and would run the classes of jars that have been replaced. So each
 * file of lib/ gets an empty twin with its time, and bin/plinth compares the two.
 */
public final class AotCaches {
    private static final List<String> ENGINES = List.of("v8", "graaljs");

    private final Path installation;
    private final Path folder;
    private final Path twins;

    /** Names the installation, since a cached class remembers where its jar was. */
    private final Path home;

    public AotCaches(Path installation) {
        this.installation = installation;
        folder = installation.resolve("runtime/aot");
        twins = folder.resolve("lib");
        home = folder.resolve("home");
    }

    /** Whether bin/plinth would use them. */
    public boolean fresh() throws IOException {
        return Files.exists(home)
                && Files.readString(home).equals(installation.toString())
                && timesIn(twins).equals(timesIn(installation.resolve("lib")));
    }

    private static Map<String, FileTime> timesIn(Path folder) throws IOException {
        var times = new HashMap<String, FileTime>();
        try (var files = Files.newDirectoryStream(folder, "*.{jar,options}")) {
            for (Path file : files) {
                times.put(file.getFileName().toString(), Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    /** Each takes its place by a rename, so that other processes may start and run meanwhile. */
    public void make() throws IOException, InterruptedException {
        if (!Files.isDirectory(installation.resolve("runtime/bin"))) {
            throw new IOException(installation + " has no runtime of its own");
        }
        if (!Files.isWritable(folder.getParent())) {
            throw new IOException(folder.getParent() + " cannot be written");
        }
        Path scratch = Files.createTempDirectory(Files.createDirectories(folder), "making");
        try {
            Map<String, FileTime> times = timesIn(installation.resolve("lib"));
            for (String engine : ENGINES) {
                Path made = rehearse(engine, scratch);
                Files.move(
                        made, folder.resolve(made.getFileName()), StandardCopyOption.ATOMIC_MOVE);
            }
            vouchFor(times);
        } finally {
            Folders.delete(scratch);
        }
    }

    private void vouchFor(Map<String, FileTime> times) throws IOException {
        Files.deleteIfExists(home);
        Folders.delete(Files.createDirectories(twins));
        Files.createDirectories(twins);
        for (var file : times.entrySet()) {
            Files.setLastModifiedTime(
                    Files.write(twins.resolve(file.getKey()), new byte[0]), file.getValue());
        }
        Files.writeString(home, installation.toString());
    }

    /**
     * With every compiler: a method that ends at C1's plain tier here stays there in later runs.
     */
    private Path rehearse(String engine, Path scratch) throws IOException, InterruptedException {
        Path cache = scratch.resolve(engine + ".aot");
        String configuration = "-XX:AOTConfiguration=" + scratch.resolve(engine + ".conf");
        java(
                scratch,
                "-XX:AOTMode=record",
                configuration,
                Rehearsal.class.getName(),
                installation.resolve("lib/viewer").toString(),
                engine);
        java(scratch, "-XX:AOTMode=create", configuration, "-XX:AOTCache=" + cache);
        // The JVM leaves it for its owner alone.
        var _ = cache.toFile().setReadable(true, false);
        return cache;
    }

    /** With the paths that bin/plinth gives, and none of the user's settings. */
    private void java(Path scratch, String... arguments) throws IOException, InterruptedException {
        Path lib = installation.resolve("lib");
        Path log = scratch.resolve("log");
        var builder =
                new ProcessBuilder(
                                installation.resolve("runtime/bin/java").toString(),
                                "@" + lib.resolve("jvm.options"),
                                "--module-path="
                                        + lib.resolve("graal")
                                        + File.pathSeparator
                                        + lib.resolve("jit"),
                                "-cp",
                                lib + File.separator + "*")
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("PLINTH_"));
        builder.environment().put("PLINTH_HOME", scratch.resolve("home").toString());
        if (builder.start().waitFor() != 0) {
            throw new IOException("the rehearsal failed:\n" + Files.readString(log));
        }
    }
}
