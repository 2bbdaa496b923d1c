package dev.plinth.kernel.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir Path home;
    private final Map<String, String> environment = new HashMap<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\": 1, \"script.heap-mib\": 64}",
                "{\"version\": 1.0, \"script.heap-mib\": 64.0}",
                "{\"script\": {\"heap-mib\": 64}}",
                "\uFEFF{\r\n  \"Script.Heap-MiB\": \" 64 \"\r\n}\r\n"
            })
    void aFileIsReadHoweverItWasSaved(String json) throws IOException {
        assertThat(settings(json).positive("script.heap-mib", 256)).isEqualTo(64);
    }

    @Test
    void anOverrideBeatsTheEnvironmentWhichBeatsTheFile() throws IOException {
        Settings settings = settings("{\"script.engine\": \"file\"}");
        environment.put("PLINTH_SCRIPT_ENGINE", " ");
        assertThat(settings.text("script.engine")).contains("file");
        environment.put("PLINTH_SCRIPT_ENGINE", "environment");
        settings = settings("{\"script.engine\": \"file\"}");
        assertThat(settings.text("script.engine")).contains("environment");
        settings.override("script.engine", "option");
        assertThat(settings.text("script.engine")).contains("option");
    }

    @Test
    void aParentProcessCanWithholdKeysOfTheFile() throws IOException {
        Settings settings = settings("{\"inspect.port\": 0, \"script.engine\": \"v8\"}");
        environment.put("PLINTH_SETTINGS_WITHHELD", "host.,inspect.");

        assertThat(settings.text("inspect.port")).isEmpty();
        assertThat(settings.text("script.engine")).contains("v8");
    }

    @Test
    void anEmptyOrAbsentFileLeavesTheDefaults() throws IOException {
        assertThat(
                        new LayeredSettings(environment, HomeFolders.under(home))
                                .flag("network.offline", true))
                .isTrue();
        assertThat(settings("").positive("script.heap-mib", 256)).isEqualTo(256);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"a\": 1,}                  | settings.json:1:9 is not valid JSON",
                "[1]                          | must hold a JSON object",
                "{\"configurations\": {\"a\": 1}} | must look like",
                "{\"version\": 2}             | has version 2, and this Plinth reads version 1",
                "{\"script.heap-mib\": \"1GB\"} | is \"1GB\", but must be a number above zero",
                "{\"script.heap-mib\": 0}     | is \"0\", but must be a number above zero"
            })
    void aBadFileIsNamedWithTheCause(String json, String cause) throws IOException {
        Settings settings = settings(json);

        assertThatThrownBy(() -> settings.positive("script.heap-mib", 256))
                .isInstanceOf(SettingsException.class)
                .hasMessageContainingAll(home.resolve("settings.json").toString(), cause);
    }

    @Test
    void aBadVariableIsNamed() throws IOException {
        environment.put("PLINTH_NETWORK_OFFLINE", "maybe");
        Settings settings = settings("{}");

        assertThatThrownBy(() -> settings.flag("network.offline", false))
                .hasMessage("PLINTH_NETWORK_OFFLINE is \"maybe\", but must be true or false");
    }

    @Test
    void foldersFollowThePlatformUnlessPlinthHomeIsSet() {
        Path user = Path.of("/home/user");

        assertThat(
                        HomeFolders.of(
                                Map.of("XDG_CACHE_HOME", "/var/cache", "XDG_DATA_HOME", "relative"),
                                "Linux",
                                user))
                .isEqualTo(
                        new HomeFolders(
                                user.resolve(".config/plinth"),
                                user.resolve(".local/share/plinth"),
                                Path.of("/var/cache/plinth")));
        assertThat(HomeFolders.of(Map.of("PLINTH_HOME", "/srv/p"), "Linux", user))
                .isEqualTo(
                        new HomeFolders(
                                Path.of("/srv/p"), Path.of("/srv/p"), Path.of("/srv/p/cache")));
    }

    @Test
    void configurationsKeepTheirLetterCaseAndTypesAndAreNoSettings() throws IOException {
        LayeredSettings settings =
                settings(
                        """
                        {"Configurations": {"com.acme.Lamp":
                          {"isOn": true, "watts": 40, "dim": 0.5, "rooms": ["hall", 2], "spare": null}}}\
                        """);

        assertThat(settings.configurations().get("com.acme.Lamp"))
                .hasSize(4)
                .containsEntry("isOn", true)
                .containsEntry("watts", 40L)
                .containsEntry("dim", 0.5)
                .containsEntry("rooms", new String[] {"hall", "2"});
        assertThat(settings.unread()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "script.engin, script.engine",
        "scirpt.engine, script.engine",
        "script_heap_mib, script.heap-mib",
        "engine, script.engine",
        "colour,",
        "x,"
    })
    void aSlipOfTheFingerFindsTheNameThatWasMeant(String typed, String meant) {
        assertThat(Spelling.nearest(typed, List.of("script.engine", "script.heap-mib", "a.b")))
                .isEqualTo(Optional.ofNullable(meant));
    }

    private LayeredSettings settings(String json) throws IOException {
        Files.writeString(home.resolve("settings.json"), json);
        return new LayeredSettings(environment, HomeFolders.under(home));
    }
}
