package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.launcher.Container;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Shipped;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;

class DistributionTest {
    private static Container container;

    @BeforeAll
    static void start() throws Exception {
        container =
                new Container(
                        Map.of(
                                "plinth.home",
                                Checkout.root() + "/integration-tests/target/unused-home"));
        container.start(List.copyOf(Shipped.jars().values()));
    }

    @AfterAll
    static void stop() {
        container.close();
    }

    @Test
    void everyShippedBundleStarts() {
        assertThat(container.context().getBundles())
                .hasSize(Shipped.jars().size() + 1)
                .filteredOn(bundle -> bundle.getHeaders().get(Constants.FRAGMENT_HOST) == null)
                .allMatch(bundle -> bundle.getState() == Bundle.ACTIVE);
    }

    @Test
    void noShippedBundleHasToBeInflatedAtALaunch() throws IOException {
        for (Path jar : Shipped.jars().values()) {
            try (var zip = new ZipFile(jar.toFile())) {
                assertThat(zip.stream().map(ZipEntry::getMethod))
                        .as(jar.toString())
                        .containsOnly(ZipEntry.STORED);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sun.misc.Unsafe",
                "com.sun.management.ThreadMXBean",
                "org.slf4j.Logger",
                "org.graalvm.polyglot.io.IOAccess",
                "org.lwjgl.vulkan.VK13",
                "org.lwjgl.util.vma.Vma",
                "com.caoccao.javet.interop.V8Host"
            })
    void aBundleCanImportFromTheLauncher(String className) throws Exception {
        String imported = className.substring(0, className.lastIndexOf('.'));
        Bundle bundle =
                install(
                        className,
                        FixtureBundle.of(
                                "importer",
                                "1.0.0",
                                Map.of("Import-Package", imported),
                                Greeter.class));

        assertThat(bundle.loadClass(className).getName()).isEqualTo(className);
        bundle.uninstall();
    }

    @Test
    void aFixtureBundlePublishesItsComponentFromItsOwnLoader() throws Exception {
        Bundle bundle = install("greeter", FixtureBundle.of("greeter", "2.0.0", Greeter.class));
        bundle.start();

        var greeter =
                (Supplier<?>) container.context().getService(bundle.getRegisteredServices()[0]);

        assertThat(greeter.get()).isEqualTo("hello");
        assertThat(FrameworkUtil.getBundle(greeter.getClass())).isEqualTo(bundle);
        bundle.uninstall();
    }

    @Test
    void aTestSceneIsADevelopmentBuild() {
        assertThat(Scenes.built("harness-counter").resolve("bin/index.js"))
                .content()
                .contains("sourceMappingURL=data:", "`tick ${++ticks}`");
    }

    private static Bundle install(String location, byte[] jar) throws BundleException {
        return container.context().installBundle(location, new ByteArrayInputStream(jar));
    }
}
