package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.reload.PreviewServer;
import dev.plinth.it.reload.Project;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * Separate processes meet under the real {@code sdk-commands start}, with {@code plinth room}'s
 * Pulse.
 */
class PreviewsTest {
    private static final String KEY = " in the realm ";

    private final List<Plinth> processes = new ArrayList<>();

    @AfterEach
    void stop() {
        processes.forEach(Plinth::close);
    }

    @Test
    void thoseInOneFolderMeetWithOrWithoutPulseAndOthersDoNot() throws IOException {
        Project project = Project.builtWithSdk("comms-stage", "here");
        Plinth room = start("room", "--port", 0, "--offline");
        try (var here = new PreviewServer(project);
                var there = new PreviewServer(Project.builtWithSdk("comms-stage", "there"))) {
            here.start(Map.of(), "--no-client");
            there.start(Map.of(), "--no-client", "--skip-build", "--no-watch");
            String pulse = room.awaitLine("--pulse ").replaceFirst(".*--pulse ", "");

            Plinth ada = play("Ada", here, pulse);
            Plinth ed = play("Ed", there, pulse);
            String key = keyOf(ada);
            assertThat(List.of(key, keyOf(ed)))
                    .allMatch(one -> one.startsWith("lsd:"))
                    .doesNotHaveDuplicates();

            try (Plinth bob = play("Bob", here, "false")) {
                meet(ada, "Ada", bob, "Bob");
            }
            // The preview's own port has no UDP server.
            try (Plinth cy = play("Cy", here, here.url().substring("http://".length()))) {
                meet(ada, "Ada", cy, "Cy");
                assertThat(cy.err())
                        .contains("nothing listens on that port. Carrying on without Pulse");
            }

            assertThat(ed.out()).contains("I am Ed").doesNotContain("enters");
            ed.close();

            project.edit(Project.SOURCE, "const names", "console.log('reloaded')\nconst names");
            ada.awaitLine("] reloaded");
            here.stop();
            here.start(Map.of(), "--no-client", "--skip-build", "--no-watch");
            Plinth di = play("Di", here, pulse);
            assertThat(keyOf(di)).isEqualTo(key);
            di.awaitLine("] Ada enters");
            ada.awaitLine("] Di enters");

            assertThat(ada.err().lines().filter(line -> line.contains(KEY))).hasSize(1);
            assertThat(ada.out() + di.out()).doesNotContain("Ed enters");
        }
    }

    private static void meet(Plinth one, String oneName, Plinth other, String otherName) {
        RoomCommandTest.seesOnce(one, otherName + " enters", otherName + " greets me");
        RoomCommandTest.seesOnce(other, oneName + " enters", oneName + " greets me");
    }

    private static String keyOf(Plinth client) {
        return client.awaitLine(KEY).replaceFirst(".*" + KEY, "");
    }

    private Plinth play(String name, PreviewServer preview, String pulse) {
        return start(
                "run",
                preview.url(),
                "--offline",
                "--headless",
                "--script-engine",
                "v8",
                "--guest",
                name,
                "--pulse",
                pulse);
    }

    private Plinth start(Object... arguments) {
        processes.add(Plinth.start(arguments));
        return processes.getLast();
    }
}
