package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;

/** What the user is told of a bundle that waits, hangs, loses a claim or cannot be disabled. */
class BundleStatesTest {
    private static TestEngine engine;

    @BeforeAll
    static void start() {
        engine = TestEngine.headless();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @Test
    void aWaitingBundleSaysWhatItLacks() {
        dropIn("needy", SwapFixtures.Needy.class);
        dropIn("unconfigured", Unconfigured.class);
        engine.dropIn(
                "importer.jar",
                FixtureBundle.of(
                        "importer",
                        "1",
                        Map.of("Import-Package", "com.acme.absent, *"),
                        Unconfigured.class));

        assertThat(row("needy")).matches("waiting: .*needs a service .*java.io.Flushable");
        assertThat(row("unconfigured"))
                .matches("waiting: .*add \"acme.Key\" to \"configurations\" in settings.json");
        assertThat(row("importer"))
                .matches("waiting: .*nothing exports the package com.acme.absent");
    }

    @Test
    void ofTwoBundlesThatClaimOneNameOrIdTheWinnerIsNamed() {
        dropIn("impostor", SwapFixtures.Impostor.class);
        dropIn("flat", SwapFixtures.FlatBillboards.class);

        String name =
                "impostor and dev.plinth.system.user-identity both provide the module ~system/UserIdentity;"
                        + " impostor wins, because it came later";
        String id =
                "flat and dev.plinth.component.billboard both provide the component 1090;"
                        + " flat wins, because it came later";
        assertThat(engine.processLog()).containsOnlyOnce(name, id);
        assertThat(row("dev.plinth.system.user-identity")).isEqualTo("active: " + name);
        assertThat(row("dev.plinth.component.billboard")).isEqualTo("active: " + id);

        engine.takeOut("flat.jar");

        assertThat(row("dev.plinth.component.billboard")).isEqualTo("active: ");
    }

    @Test
    void aBundleThatHangsAsItStartsIsRefusedWhileOthersStillSwapAndGoesOnceItReturns() {
        var gate = new Semaphore(0);
        System.getProperties().put(SwapFixtures.GATE, gate);
        try {
            set("bundles.start-seconds", "1");
            dropIn("stuck", Stuck.class);
            set("bundles.start-seconds", "");
            dropIn("greeter", SwapFixtures.Versioned.class);

            assertThat(row("stuck"))
                    .startsWith("refused: it did not start within 1 s")
                    .contains("Stuck.<init>");
            assertThat(row("greeter")).isEqualTo("active: ");
            assertThat(isInstalled("stuck")).isTrue();
        } finally {
            gate.release();
        }
        engine.stepUntil(() -> !isInstalled("stuck"));
        System.getProperties().remove(SwapFixtures.GATE);
    }

    @ParameterizedTest
    @CsvSource({"dev.plinth.kernel, Plinth cannot run without it", "picocli, needs it"})
    void whatOthersNeedCannotBeDisabled(String name, String reason) {
        set(Bundles.DISABLED, name);
        try {
            assertThatThrownBy(engine.service(Bundles.class)::stopDisabled)
                    .isInstanceOf(SettingsException.class)
                    .hasMessageContainingAll(name, reason);
        } finally {
            set(Bundles.DISABLED, "");
        }
        assertThat(row(name)).isEqualTo("active: ");
    }

    @Test
    void aBadLimitIsRefusedBeforeAnySwap() {
        set("bundles.start-seconds", "soon");
        try {
            assertThatThrownBy(engine.service(Bundles.class)::stopDisabled)
                    .isInstanceOf(SettingsException.class)
                    .hasMessageStartingWith("bundles.start-seconds is \"soon\"");
        } finally {
            set("bundles.start-seconds", "");
        }
    }

    private static void set(String key, String value) {
        engine.service(Settings.class).override(key, value);
    }

    private static void dropIn(String name, Class<?> component) {
        engine.dropIn(name + ".jar", FixtureBundle.of(name, "1", component));
    }

    @Test
    void theFrameworkForgetsABundleThatWasTakenOut() {
        String name = "dev.plinth.system.communications-controller";
        engine.dropIn("copy.jar", Shipped.jar(name));
        var copy =
                new WeakReference<>(
                        Arrays.stream(engine.context().getBundles())
                                .max(Comparator.naturalOrder())
                                .orElseThrow());
        engine.dropIn("copy.jar", Shipped.jar(name));
        engine.dropIn("copy.jar", Shipped.jar(name));
        engine.takeOut("copy.jar");

        for (int i = 0; i < 20 && !copy.refersTo(null); i++) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            System.gc();
        }
        assertThat(copy.get()).isNull();
    }

    private static boolean isInstalled(String name) {
        return Arrays.stream(engine.context().getBundles())
                .anyMatch(bundle -> name.equals(bundle.getSymbolicName()));
    }

    private static String row(String name) {
        return engine.service(Bundles.class).list().stream()
                .filter(info -> info.symbolicName().equals(name))
                .map(info -> info.state() + ": " + info.problem())
                .reduce((one, other) -> one + "\n" + other)
                .orElseThrow();
    }

    @Component(configurationPid = "acme.Key", configurationPolicy = ConfigurationPolicy.REQUIRE)
    public static final class Unconfigured {}

    /** Deaf to the interrupt, as code in a native call or a busy loop is. */
    @Component(immediate = true)
    public static final class Stuck {
        @Activate
        public Stuck() {
            ((Semaphore) System.getProperties().get(SwapFixtures.GATE)).acquireUninterruptibly();
        }
    }
}
