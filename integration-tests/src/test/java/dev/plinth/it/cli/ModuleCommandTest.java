package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;

/** {@code plinth module list}, the settings that it shows, and the console, as a process. */
class ModuleCommandTest {
    @TempDir Path modules;

    @Test
    void listsShippedDroppedInAndRefusedBundlesAsJson() throws IOException {
        Files.write(
                modules.resolve("echo.jar"), FixtureBundle.of("acme.echo", "1.2.3", Echo.class));
        Files.writeString(modules.resolve("half.jar"), "PK");

        Plinth.Result result = Plinth.run("module", "list", "--json", "--modules", modules);

        assertEquals(0, result.exit(), result.err());
        JsonNode rows = new ObjectMapper().readTree(result.out());
        assertEquals(
                """
                {"symbolicName":"acme.echo","version":"1.2.3","state":"active","file":"%s","provides":["system:Echo"]}\
                """
                        .formatted(modules.resolve("echo.jar")),
                row(rows, "echo.jar").toString());
        assertEquals(
                "[\"system:Runtime\"]",
                row(rows, "dev.plinth.system.runtime.jar").path("provides").toString());
        assertThat(row(rows, "dev.plinth.component.billboard.jar").path("provides").toString())
                .contains("component:1090");
        assertEquals("refused", row(rows, "half.jar").path("state").asText());
    }

    @Test
    void oneSettingsFileConfiguresAndDisablesBundles(@TempDir Path home) throws IOException {
        Path own = Files.createDirectory(home.resolve("modules"));
        Files.write(own.resolve("lamp.jar"), FixtureBundle.of("acme.lamp", "1", Lamp.class));
        Files.write(own.resolve("echo.jar"), FixtureBundle.of("acme.echo", "1", Echo.class));
        Files.writeString(
                home.resolve("settings.json"),
                """
                {
                  "bundles": {"disabled": ["acme.echo", "dev.plinth.component.billboard"]},
                  "configurations": {"acme.Lamp": {"watts": 40}, "acme.Lump": {}},
                  "script.heap-mb": 64,
                  "colour": "red"
                }\
                """);

        Plinth.Result result = Plinth.run(Map.of("PLINTH_HOME", home.toString()), "module", "list");

        assertEquals(0, result.exit(), result.err());
        assertThat(result.out().replaceAll(" +", " "))
                .contains(
                        "lit with 40 W",
                        "acme.lamp 1.0.0 active",
                        "acme.echo 1.0.0 disabled",
                        "echo.jar: the setting bundles.disabled names it")
                .containsPattern("dev.plinth.component.billboard \\S+ disabled\n");
        assertThat(result.err().lines().filter(line -> line.startsWith("warning: ")))
                .satisfiesExactly(
                        line ->
                                assertThat(line)
                                        .endsWith(
                                                "\"script.heap-mb\". Did you mean \"script.heap-mib\"?"),
                        line ->
                                assertThat(line)
                                        .endsWith("\"acme.Lump\". Did you mean \"acme.Lamp\"?"),
                        line -> assertThat(line).endsWith("no bundle has the setting \"colour\""));
    }

    @Test
    void theConsoleAnswersUntilItsInputEnds() {
        try (var shell =
                Plinth.startProgram(
                        Path.of("sh"),
                        Map.of(),
                        "-c",
                        "echo 'lb -s plinth.cli' | \"$0\" --console",
                        Checkout.dist().resolve("bin/plinth"))) {
            Plinth.Result result = shell.awaitExit();

            assertThat(result.out()).containsPattern("Active .*dev.plinth.cli");
            assertThat(result.err()).isEmpty();
            assertEquals(0, result.exit());
        }
    }

    private static JsonNode row(JsonNode rows, String file) {
        return rows.valueStream()
                .filter(row -> row.path("file").asText().endsWith(file))
                .findFirst()
                .orElseThrow(() -> new AssertionError(file + " is not in " + rows));
    }

    @Component(configurationPid = "acme.Lamp", configurationPolicy = ConfigurationPolicy.REQUIRE)
    public static final class Lamp {
        @Activate
        public Lamp(Map<String, Object> configuration) {
            System.out.println("lit with " + configuration.get("watts") + " W");
        }
    }

    @Component
    @ModuleName("Echo")
    public static final class Echo implements KernelModule {
        @Override
        public void export(Exports exports) {
            exports.rpc("echo", Map.class, (_, request) -> request);
        }
    }
}
