package dev.plinth.it.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.ModuleName;
import dev.plinth.testkit.Shipped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The design's rules, read off the jars of the distribution. */
class ArchitectureTest {
    private static final String KERNEL = "dev.plinth.kernel";
    private static final Set<String> MEETING_POINTS =
            Set.of("dev.plinth.kernel-api", "dev.plinth.protocol");

    /** The half of the GraalJS engine that Truffle must find on the launcher's class path. */
    private static final Map<String, String> CLASS_PATH_HALVES =
            Map.of("dev.plinth.script-graaljs", "dev.plinth.graalguard");

    private static final List<BundleJar> ALL =
            Shipped.jars().entrySet().stream()
                    .filter(jar -> jar.getKey().startsWith("dev.plinth."))
                    .map(jar -> new BundleJar(jar.getKey(), jar.getValue()))
                    .toList();

    static Stream<BundleJar> bundles() {
        return ALL.stream().filter(bundle -> !MEETING_POINTS.contains(bundle.name()));
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleMeetsOthersOnlyThroughTheApiAndTheProtocol(BundleJar bundle) {
        var allowed = new HashSet<String>();
        MEETING_POINTS.forEach(name -> allowed.addAll(named(name).header("Export-Package")));
        allowed.add(CLASS_PATH_HALVES.getOrDefault(bundle.name(), ""));

        assertThat(bundle.header("Import-Package"))
                .filteredOn(name -> name.startsWith("dev.plinth."))
                .isSubsetOf(allowed);
        assertThat(bundle.header("DynamicImport-Package"))
                .noneMatch(name -> name.startsWith("dev.plinth") || name.contains("*"));
        for (String header : List.of("Export-Package", "Require-Bundle", "Fragment-Host")) {
            assertThat(bundle.header(header)).as(header).isEmpty();
        }
    }

    /** Whoever implements a provider type must be built anew for each minor version of the API. */
    @Test
    void onlyTheKernelImplementsAProviderType() {
        var narrow = Pattern.compile("dev\\.plinth\\.api[\\w.]*;version=\"\\[1\\.\\d+,1\\.");

        assertThat(
                        Shipped.jars().entrySet().stream()
                                .filter(
                                        jar ->
                                                narrow.matcher(
                                                                Shipped.header(
                                                                        jar.getValue(),
                                                                        "Import-Package"))
                                                        .find())
                                .map(Map.Entry::getKey))
                .containsExactly(KERNEL);
    }

    @Test
    void noBundleHoldsACopyOfAnothersPackage() {
        assertThat(ALL.stream().flatMap(bundle -> bundle.packages().stream()))
                .contains(KERNEL)
                .doesNotHaveDuplicates();
    }

    /** A reference to a service that can be swapped would take the component down with it. */
    @ParameterizedTest
    @MethodSource("bundles")
    void aComponentNeedsOnlyServicesOfTheKernelOrOfItsOwnBundle(BundleJar bundle) {
        var allowed = new HashSet<>(bundle.componentValues("//provide/@interface"));
        Stream.of(Engine.class, Services.class, Settings.class, Bundles.class)
                .map(Class::getName)
                .forEach(allowed::add);

        assertThat(bundle.componentValues("//reference[not(@policy='dynamic')]/@interface"))
                .isSubsetOf(allowed);
    }

    @Test
    void theKernelImportsNoMessageOfAComponentModuleOrTransport() {
        assertThat(named(KERNEL).header("Import-Package"))
                .contains("dev.plinth.api.module")
                .noneMatch(name -> name.matches("decentraland\\.(sdk|kernel|pulse)(\\..*)?"));
    }

    @Test
    void theKernelNamesNoModule() {
        List<String> modules =
                bundles()
                        .flatMap(
                                bundle ->
                                        bundle
                                                .componentValues(
                                                        "//property[@name='"
                                                                + ModuleName.PROPERTY
                                                                + "']/@value")
                                                .stream())
                        .toList();
        BundleJar kernel = named(KERNEL);
        List<String> strings = kernel.literals();
        var texts = new ArrayList<>(strings);
        texts.addAll(kernel.scripts());

        assertThat(modules).contains("EngineApi");
        assertThat(strings).doesNotContainAnyElementsOf(modules);
        assertThat(modules)
                .noneMatch(
                        module ->
                                texts.stream()
                                        .anyMatch(text -> text.contains("~system/" + module)));
    }

    private static BundleJar named(String name) {
        return new BundleJar(name, Shipped.jar(name));
    }
}
