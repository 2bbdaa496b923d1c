package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.FileDescriptor;
import decentraland.sdk.components.common.Id;
import dev.plinth.api.engine.Bundles;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Holds the shipped bundles and the table in docs/components.md to the protocol's descriptors. */
class ComponentCoverageTest {
    private static final Pattern FILE_CLASS =
            Pattern.compile("decentraland/sdk/components/\\w+\\.class");
    private static final Pattern ROW =
            Pattern.compile(
                    "^\\| (\\d+) \\| `(\\w+)` \\|.*\\| `(\\w+Test)` \\|.*\\|$", Pattern.MULTILINE);

    @Test
    void aShippedBundleProvidesEveryComponent() throws Exception {
        try (var engine = TestEngine.headless()) {
            List<String> provided =
                    engine.service(Bundles.class).list().stream()
                            .filter(bundle -> bundle.state().equals("active"))
                            .flatMap(bundle -> bundle.provides().stream())
                            .toList();
            assertThat(components().keySet())
                    .allSatisfy(id -> assertThat(provided).contains("component:" + id));
        }
    }

    @Test
    void theManualListsEachOnceWithATestThatExists() throws Exception {
        List<MatchResult> rows =
                ROW.matcher(Files.readString(Checkout.root().resolve("docs/components.md")))
                        .results()
                        .toList();
        assertThat(
                        rows.stream()
                                .collect(
                                        Collectors.toMap(
                                                row -> Integer.valueOf(row.group(1)),
                                                row -> row.group(2))))
                .isEqualTo(components());
        try (Stream<Path> files =
                Files.walk(Checkout.root().resolve("integration-tests/src/test/java"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsAll(rows.stream().map(row -> row.group(3) + ".java").toList());
        }
    }

    /** Their names by id. Transform alone has no descriptor. */
    private static Map<Integer, String> components()
            throws IOException, ReflectiveOperationException, URISyntaxException {
        var names = new TreeMap<>(Map.of(1, "Transform"));
        try (var jar =
                new ZipFile(
                        Path.of(
                                        Id.class
                                                .getProtectionDomain()
                                                .getCodeSource()
                                                .getLocation()
                                                .toURI())
                                .toFile())) {
            for (String entry :
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(FILE_CLASS.asMatchPredicate())
                            .toList()) {
                Class<?> generated = Class.forName(entry.replace(".class", "").replace('/', '.'));
                var file = (FileDescriptor) generated.getMethod("getDescriptor").invoke(null);
                if (file.getOptions().hasExtension(Id.ecsComponentId)) {
                    names.put(
                            file.getOptions().getExtension(Id.ecsComponentId),
                            file.getMessageTypes().getFirst().getName().substring("PB".length()));
                }
            }
        }
        assertThat(names).as("the count that the manual states").hasSize(65);
        return names;
    }
}
