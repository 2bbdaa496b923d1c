package dev.plinth.it.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --input}, as a process. */
class InputFileTest {
    @TempDir private Path folder;

    @Test
    void aFilePlaysTheCourseHeadless() throws IOException {
        Plinth.Result result =
                run(
                        """
                        plinth-input 1
                        jog 8,12   # as far as the wall
                        press primary
                        wait 2
                        view first
                        click 12,5,10
                        run 12,13.5
                        """);

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out())
                .containsSubsequence(
                        "on the ramp",
                        "on the lift at height 2.0",
                        "rode to 12,4",
                        "camera mode 0",
                        "door opened",
                        "through the door at height 4.0");
        assertThat(result.err()).contains("line 2: the player is stuck 2.3 m short");
    }

    private Plinth.Result run(String steps) throws IOException {
        return Plinth.run(
                "run",
                Scenes.built("player-course"),
                "--headless",
                "--script-engine",
                "v8",
                "--fixed-step",
                "1/30",
                "--ticks",
                270,
                "--input",
                Files.writeString(folder.resolve("steps.txt"), steps));
    }
}
