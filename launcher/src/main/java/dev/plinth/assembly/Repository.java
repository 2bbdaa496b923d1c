package dev.plinth.assembly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Adds to the distribution the Maven repository that modules are built against. */
public final class Repository {
    private static final List<String> POM_ONLY = List.of();
    private static final List<String> JAR = List.of(".jar");
    private static final List<String> JAR_AND_SOURCES = List.of(".jar", "-sources.jar");

    /** The API and the test kit, with all of Plinth that their poms lead to. */
    private static final List<Artifact> ARTIFACTS =
            List.of(
                    new Artifact("kernel-api", "kernel-api", JAR_AND_SOURCES),
                    new Artifact("protocol", "bundles/protocol", JAR_AND_SOURCES),
                    new Artifact("test-kit", "test-kit", JAR_AND_SOURCES),
                    new Artifact("launcher", "launcher", JAR),
                    new Artifact("script-graaljs-guard", "bundles/script-graaljs-guard", JAR),
                    new Artifact("natives", "launcher/natives", POM_ONLY),
                    new Artifact("bundles", "bundles", POM_ONLY),
                    new Artifact("plinth", "", POM_ONLY));

    private record Artifact(String id, String folder, List<String> endings) {}

    private Repository() {}

    /** Takes the checkout, the distribution and the version. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path root = Path.of(arguments[0]);
        Path folder = Path.of(arguments[1], "repository");
        var repository = new Mirror(folder);
        for (Artifact artifact : ARTIFACTS) {
            Path module = root.resolve(artifact.folder());
            String stem = "dev/plinth/%1$s/%2$s/%1$s-%2$s".formatted(artifact.id(), arguments[2]);
            repository.addAs(Path.of(stem + ".pom"), module.resolve("pom.xml"));
            for (String ending : artifact.endings()) {
                repository.addAs(
                        Path.of(stem + ending),
                        module.resolve("target/dev.plinth." + artifact.id() + ending));
            }
        }
        repository.update();
        addChecksums(folder);
    }

    /** Maven warns of each file that has none. */
    private static void addChecksums(Path folder) throws IOException, NoSuchAlgorithmException {
        try (var files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] sum = MessageDigest.getInstance("SHA-1").digest(Files.readAllBytes(file));
                Files.writeString(Path.of(file + ".sha1"), HexFormat.of().formatHex(sum));
            }
        }
    }
}
