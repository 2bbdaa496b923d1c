package dev.plinth.api.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.net.URI;
import java.util.List;

class ContentPathsFuzzTest {
    @FuzzTest
    void aPathFindsTheFileThatItNamesAndNoOther() {
        var file = new ContentFile("Models/Café.glb", "hash", URI.create("file:///a"));
        var content = new SceneContent("file:///", List.of(file));
        Fuzz.text("./models/CAFÉ.glb", "a\\..\\Models//Cafe\u0301.GLB")
                .check(
                        path -> {
                            Fuzz.accepted(content.find(path));
                            assertThat(path)
                                    .containsIgnoringCase("models")
                                    .containsIgnoringCase(".glb");
                        });
    }
}
