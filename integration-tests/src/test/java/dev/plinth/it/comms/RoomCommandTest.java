package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Separate processes meet in {@code plinth room}, with the options that it prints. */
class RoomCommandTest {
    private static final String JOIN = "Join with: ";

    @TempDir Path home;

    @Test
    void twoPlainLaunchesAndSomeBotsSeeEachOtherOnce() throws IOException {
        Path scene = Scenes.built("comms-stage");
        Path keyboard = Files.createFile(home.resolve("keyboard"));
        try (var room = Plinth.start("room", "--port", 0, "--offline", "--modules", ".")) {
            List<String> options =
                    List.of(room.awaitLine(JOIN).substring(JOIN.length()).split(" "));
            // Their servers are started anew: a stopped bundle could not load what a login needs.
            for (String transport :
                    List.of("dev.plinth.transport-ws-room", "dev.plinth.transport-pulse")) {
                Files.copy(Shipped.jar(transport), room.directory().resolve(transport + ".jar"));
                room.awaitLine("swapped " + transport);
            }
            try (var first = start(options, "run", scene, "--headless");
                    var second = typing(keyboard, options, "run", scene, "--headless", "--chat");
                    var bots = start(options, "bots", 3, scene)) {
                bots.awaitLine("3 bots are walking");
                assertThat(List.of(nameOf(first), nameOf(second)))
                        .containsExactlyInAnyOrder("Guest", "Guest 2");
                sees(first, nameOf(second));
                sees(second, nameOf(first));

                Files.writeString(keyboard, " olé \u001b[2J\r\n");
                assertThat(first.awaitLine("[chat]"))
                        .endsWith(" " + nameOf(second) + ": olé \\u001b[2J");

                bots.signal("TERM");
                assertThat(bots.awaitExit().exit()).as(bots.err()).isZero();
                first.awaitLine("Bot 3 leaves");
                assertThat(first.err() + second.err() + bots.err())
                        .doesNotContainIgnoringCase("warn");
            }
            room.signal("TERM");
            assertThat(room.awaitExit().exit()).as(room.err()).isZero();
        }
    }

    @Test
    void aMalformedAdapterIsBadUsage() {
        var result = Plinth.run("bots", 1, "--offline", "--comms", "ws://127.0.0.1:7777/room");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("--comms (comms.adapter) takes", "ws-room:ws://");
    }

    private static void sees(Plinth client, String other) {
        client.awaitLine("Pulse: joined");
        seesOnce(
                client,
                other + " enters",
                other + " greets me",
                other + " has a sign",
                "Bot 1 enters",
                "Bot 3 enters");
    }

    static void seesOnce(Plinth client, String... lines) {
        for (String line : lines) {
            client.awaitLine("] " + line);
            assertThat(client.out().lines().filter(said -> said.endsWith("] " + line))).hasSize(1);
        }
    }

    private static String nameOf(Plinth client) {
        return client.awaitLine("I am ").replaceFirst(".*I am (.*) 0x.*", "$1");
    }

    /** What is written to the file comes as its standard input. */
    private Plinth typing(Path keyboard, List<String> options, Object... arguments) {
        Path plinth = TestProject.current().installation().resolve("bin/plinth");
        return Plinth.startProgram(
                Path.of("sh"),
                Map.of("PLINTH_HOME", home.toString()),
                Stream.of(
                                List.of("-c", "exec \"$@\" <\"$0\"", keyboard, plinth),
                                List.of(arguments),
                                List.of("--offline"),
                                options)
                        .flatMap(List::stream)
                        .toArray());
    }

    private Plinth start(List<String> options, Object... arguments) {
        return Plinth.start(
                Map.of("PLINTH_HOME", home.toString()),
                Stream.of(List.of(arguments), List.of("--offline"), options)
                        .flatMap(List::stream)
                        .toArray());
    }
}
