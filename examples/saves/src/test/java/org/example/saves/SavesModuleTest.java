package org.example.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.PlinthTest;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@PlinthTest(modules = SavesModule.class)
class SavesModuleTest {
    @Test
    void aSaveOutlivesItsSceneAndIsHiddenFromOthers(TestEngine engine, @TempDir Path folder)
            throws IOException {
        for (int visit = 1; visit <= 2; visit++) {
            TestScene scene = engine.loadProjectScene();
            engine.stepUntil(() -> !scene.log().isEmpty());
            assertEquals(List.of("Visit " + visit), scene.log());
            engine.unload(scene);
        }

        String script =
                """
                const { load, save } = require('~system/Saves')
                exports.onStart = async () => {
                  await save({ text: 'é'.repeat(40000) }).catch((e) => console.log(e.message))
                  console.log(JSON.stringify(await load()))
                }
                """;
        TestScene other = engine.load(PlainScene.write(folder, 0, script));
        engine.stepUntil(() -> other.log().size() == 2);
        assertEquals(List.of("a save may have 65536 bytes at most", "{}"), other.log());
    }
}
