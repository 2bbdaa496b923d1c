package dev.plinth.it.compatibility;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.MethodModel;
import java.lang.constant.ConstantDescs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Holds kernel-api against its last release, with bnd's baselining. */
class BaselineTest {
    private static final ClassTransform ONE_MORE_METHOD =
            ClassTransform.endHandler(
                    type ->
                            type.withMethod(
                                    "more",
                                    ConstantDescs.MTD_void,
                                    ACC_PUBLIC | ACC_ABSTRACT,
                                    _ -> {}));

    @Test
    void theApiKeepsWhatWasReleased() throws Exception {
        try (var api = new Jar(Shipped.jar("dev.plinth.kernel-api").toFile())) {
            assertThat(complaints(api)).as("see docs/compatibility.md").isEmpty();
        }
    }

    @Test
    void aBreakIsNamedWhateverTheVersion() throws Exception {
        try (Jar api = released()) {
            change(
                    api,
                    Parcel.class,
                    ClassTransform.dropping(
                            member ->
                                    member instanceof MethodModel method
                                            && method.methodName().equalsString("corner")));
            change(api, Transport.class, ONE_MORE_METHOD);
            setVersions(api, "99.0.0");

            assertThat(complaints(api))
                    .satisfiesExactlyInAnyOrder(
                            text ->
                                    assertThat(text)
                                            .contains("breaks", "Parcel", "REMOVED corner()"),
                            text ->
                                    assertThat(text)
                                            .contains("breaks", "Transport", "ADDED more()"));
        }
    }

    @Test
    void anAdditionNeedsOnlyHigherVersions() throws Exception {
        try (Jar api = released()) {
            change(api, SceneWorld.class, ONE_MORE_METHOD);
            assertThat(complaints(api))
                    .satisfiesExactly(
                            text ->
                                    assertThat(text)
                                            .startsWith("dev.plinth.api.world needs @Version"),
                            text -> assertThat(text).startsWith("kernel-api needs Bundle-Version"));

            setVersions(api, "1.99.0");
            assertThat(complaints(api)).isEmpty();
        }
    }

    private static List<String> complaints(Jar api) throws Exception {
        var complaints = new ArrayList<String>();
        try (var reporter = new Processor();
                Jar released = released()) {
            var baseline = new Baseline(reporter, new DiffPluginImpl());
            boolean changed = false;
            for (Baseline.Info info : baseline.baseline(api, released, null)) {
                Delta delta = info.packageDiff.getDelta();
                changed |= delta != Delta.UNCHANGED;
                List<String> changes = changes("", info.packageDiff).toList();
                if (delta == Delta.MAJOR || delta == Delta.REMOVED) {
                    complaints.add(info.packageName + " breaks compiled modules: " + changes);
                } else if (info.mismatch) {
                    complaints.add(
                            "%s needs @Version(\"%s\"): %s"
                                    .formatted(info.packageName, info.suggestedVersion, changes));
                }
            }
            // To bnd, any other bytes make another bundle, and the baseline has no code.
            Baseline.BundleInfo bundle = baseline.getBundleInfo();
            if (changed && bundle.mismatch) {
                complaints.add("kernel-api needs Bundle-Version: " + bundle.suggestedVersion);
            }
        }
        return complaints;
    }

    private static Stream<String> changes(String owner, Diff diff) {
        return switch (diff.getDelta()) {
            case ADDED, REMOVED -> Stream.of(owner + " " + diff.getDelta() + " " + diff.getName());
            default ->
                    diff.getChildren().stream()
                            .flatMap(child -> changes(owner + " " + diff.getName(), child));
        };
    }

    private static Jar released() throws IOException {
        Path file = Path.of(System.getProperty("plinth.root"), "compatibility/kernel-api.jar.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new Jar("released", in);
        }
    }

    private static void change(Jar api, Class<?> type, ClassTransform change) throws Exception {
        String path = type.getName().replace('.', '/') + ".class";
        try (InputStream in = api.getResource(path).openInputStream()) {
            ClassFile classes = ClassFile.of();
            api.putResource(
                    path,
                    new EmbeddedResource(
                            classes.transformClass(classes.parse(in.readAllBytes()), change), 0));
        }
    }

    private static void setVersions(Jar api, String version) throws Exception {
        Attributes headers = api.getManifest().getMainAttributes();
        headers.putValue(Constants.BUNDLE_VERSION, version);
        headers.putValue(
                Constants.EXPORT_PACKAGE,
                headers.getValue(Constants.EXPORT_PACKAGE)
                        .replaceAll("version=\"[^\"]*\"", "version=" + version));
    }
}
