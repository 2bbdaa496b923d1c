package dev.plinth.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class ManifestFuzzTest {
    private static final String SAMPLE =
            """
            {"main":"bin/index.js","runtimeVersion":"7","display":{"title":"Café"},"skyboxConfig":{"fixedTime":36000},
             "scene":{"base":"-3,4","parcels":["-3,4","-2,4"]},"requiredPermissions":["USE_FETCH"],
             "spawnPoints":[{"default":true,"position":{"x":[0,3],"y":0,"z":5},"cameraTarget":{"x":1,"y":2,"z":3}}]}""";

    @FuzzTest
    void aManifestGivesAPlaceToStandOrAMessageThatNamesTheFile(@TempDir Path folder) {
        Path file = folder.resolve("scene.json");
        Fuzz.bytes(SAMPLE.getBytes(UTF_8))
                .refusal(SceneLoadException.class)
                .rounds(400)
                .check(
                        bytes -> {
                            try {
                                SceneManifest manifest =
                                        new ManifestReader(JsonFile.read(Files.write(file, bytes)))
                                                .read("door");
                                assertThat(manifest.spawn().isFinite()).isTrue();
                                assertThat(manifest.parcels()).isNotEmpty();
                                assertThat(new ObjectMapper().readTree(manifest.json()).isObject())
                                        .isTrue();
                            } catch (SceneLoadException e) {
                                assertThat(e).hasMessageContaining(file.toString());
                                throw e;
                            }
                        });
    }
}
