package dev.plinth.it.modules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.hud.Desktop;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With scripts of the test's own standing for the browser and the clipboard. */
class DesktopTest {
    @TempDir Path folder;

    @Test
    void aLinkAndATextReachTheDesktopsProgramsAsTheyAre() throws IOException {
        try (var engine =
                allowing()
                        .set(
                                "desktop.browser",
                                program("browser", "printf '%s\\n' \"$@\"") + " --new-tab")
                        .set("desktop.clipboard", program("clipboard", "cat"))
                        .set("desktop.picture", "echo .PNG")
                        .start()) {
            Desktop desktop = engine.service(Desktop.class);
            assertThat(desktop.pastePicture(5).join()).asString(UTF_8).isEqualTo(".PNG\n");
            assertThatThrownBy(desktop.pastePicture(4)::join).hasMessageContaining("larger than");
            engine.load(scene());

            engine.stepUntil(
                    () ->
                            Files.exists(folder.resolve("browser.out"))
                                    && Files.exists(folder.resolve("clipboard.out")));

            assertThat(folder.resolve("browser.out"))
                    .hasContent("--new-tab\nhttp://127.0.0.1/?a=$(b)&c=;d");
            assertThat(folder.resolve("clipboard.out")).content(UTF_8).isEqualTo("-n $HOME\né");
        }
    }

    @Test
    void aMissingProgramFailsTheActionAndItsSettingIsNamed() throws IOException {
        Path absent = folder.resolve("absent");
        try (var engine =
                allowing()
                        .set("desktop.browser", absent)
                        .set("desktop.clipboard", absent)
                        .start()) {
            TestScene scene = engine.load(scene());

            engine.stepUntil(() -> !scene.log().isEmpty() && engine.processLog().size() == 2);

            assertThat(scene.log()).containsExactly("false");
            assertThat(String.join("\n", engine.processLog()))
                    .contains("desktop.browser", "desktop.clipboard");
        }
    }

    private static TestEngine.Builder allowing() {
        return TestEngine.builder()
                .scriptEngine("v8")
                .set("consent.url", "allow")
                .set("consent.clipboard", "allow");
    }

    private Path scene() throws IOException {
        return PlainScene.write(
                folder.resolve("scene"),
                0,
                """
        const actions = require('~system/RestrictedActions')
        actions.openExternalUrl({ url: 'http://127.0.0.1/?a=$(b)&c=;d' }).then(({ success }) => console.log(success))
        actions.copyToClipboard({ text: '-n $HOME\\né' })
        """);
    }

    private Path program(String name, String command) throws IOException {
        Path file =
                Files.writeString(
                        folder.resolve(name),
                        "#!/bin/sh\n" + command + " > \"$0.tmp\" && mv \"$0.tmp\" \"$0.out\"\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
