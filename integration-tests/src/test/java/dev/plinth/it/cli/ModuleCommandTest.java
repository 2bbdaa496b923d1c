package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.component.annotations.Component;

/** {@code plinth module list}, as a process. */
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
                {"symbolicName":"acme.echo","version":"1.2.3","state":"active","file":"%s","provides":["system:Echo"]}"""
                        .formatted(modules.resolve("echo.jar")),
                row(rows, "echo.jar").toString());
        assertEquals(
                "[\"system:Runtime\"]",
                row(rows, "dev.plinth.system.runtime.jar").path("provides").toString());
        assertThat(row(rows, "dev.plinth.component.billboard.jar").path("provides").toString())
                .contains("component:1090");
        assertEquals("refused", row(rows, "half.jar").path("state").asText());
    }

    private static JsonNode row(JsonNode rows, String file) {
        return rows.valueStream()
                .filter(row -> row.path("file").asText().endsWith(file))
                .findFirst()
                .orElseThrow(() -> new AssertionError(file + " is not in " + rows));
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
