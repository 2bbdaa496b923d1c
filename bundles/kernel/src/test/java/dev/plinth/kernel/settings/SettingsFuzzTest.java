package dev.plinth.kernel.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.SettingsException;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SettingsFuzzTest {
    @FuzzTest
    void aFileGivesSettingsOrAMessageThatNamesIt(@TempDir Path folder) {
        Path file = folder.resolve("settings.json");
        String sample =
                """
                {"version": 1, "Script": {"engine": "v8"}, "bundles.disabled": ["a", "b"],
                 "configurations": {"acme.Lamp": {"watts": 40, "on": true, "rooms": ["hall", {}]}}}""";
        Fuzz.bytes(sample.getBytes(UTF_8))
                .refusal(SettingsException.class)
                .rounds(250)
                .check(
                        bytes -> {
                            try {
                                assertThat(SettingsFile.read(Files.write(file, bytes)).values())
                                        .doesNotContainKey("version");
                            } catch (SettingsException e) {
                                assertThat(e).hasMessageContaining(file.toString());
                                throw e;
                            }
                        });
    }
}
