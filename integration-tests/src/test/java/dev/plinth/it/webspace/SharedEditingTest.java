package dev.plinth.it.webspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import dev.plinth.testkit.Plinth;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole processes, steered by --input. The rules in detail are tested in the bundle. */
class SharedEditingTest {
    private static final String WORLD =
            """
            <!DOCTYPE html>
            <html>
              <head>
                <link rel="canonical" href="ADDRESS">
                <meta name="webspace.environment.terrain.type" content="flat">
                <meta name="webspace.environment.spawn_point.radius" content="0">
              </head>
              <body>
                <!-- by hand -->
                <label id="sign001" draggable><h1>Hello</h1></label>
                <div id="target1" draggable style="transform: translate3d(0cm, 300cm, -500cm) scale3d(9, 9, 1)">Big</div>
              </body>
            </html>
            """;

    @TempDir private Path folder;

    @Test
    void twoProcessesEditOneWorldAndConverge() throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        HttpServer web =
                SimpleFileServer.createFileServer(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                        site,
                        SimpleFileServer.OutputLevel.NONE);
        String url = "http://127.0.0.1:" + web.getAddress().getPort() + "/world.html";
        Path file = Files.writeString(site.resolve("world.html"), WORLD.replace("ADDRESS", url));
        Path picture = folder.resolve("dot.png");
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        web.start();
        try (var room = Plinth.start("room", "--port", 0)) {
            String adapter = room.awaitLine("ws-room:").replaceFirst(".*?(ws-room:\\S+).*", "$1");
            try (var owner =
                    play(
                            file,
                            "Olga",
                            adapter,
                            """
                    key tab
                    drag 640,200 to 800,200
                    key delete
                    key undo
                    type /select hello\\n
                    type /write\\n
                    key home
                    type Oh,\\s
                    key escape
                    type /set sky teal\\n
                    """)) {
                owner.awaitLine("\"Oh, Hello\"");
                try (var guest =
                        play(
                                url,
                                "Gus",
                                adapter,
                                """
                        type /select hello\\n
                        type /write\\n
                        type \\sworld
                        key escape
                        type /place 1,2,3\\n
                        type /set sky red\\n
                        drop %s
                        """
                                        .formatted(picture))) {
                    guest.awaitLine("Only owners may change the world's settings");
                    for (String object :
                            List.of(
                                    "at 1,2,3: label \"Oh, Hello world\"",
                                    "image \"assets/dot-",
                                    "object target1")) {
                        assertThat(listed(guest, object)).isEqualTo(listed(owner, object));
                    }
                    assertThat(guest.awaitLine("player Olga")).endsWith("owner");
                    assertThat(owner.awaitLine("player Gus")).endsWith("member");
                    owner.signal("TERM");
                    owner.awaitExit();
                }
            }
        } finally {
            web.stop(0);
        }

        assertThat(Files.readString(file))
                .contains(
                        "    <!-- by hand -->\n",
                        "<h1>Oh, Hello world</h1>",
                        "translate3d(100cm, 200cm, -300cm)",
                        "#008080",
                        "scale3d(9.00, 9.00, 1.00)",
                        "src=\"assets/dot-")
                .doesNotContain("translate3d(0cm, 300cm");
        assertThat(site.resolve("assets").toFile().listFiles())
                .singleElement()
                .satisfies(copy -> assertThat(copy).hasSameBinaryContentAs(picture.toFile()));
    }

    /** After its steps, the player lists the world twice a second. */
    private Plinth play(Object target, String name, String adapter, String steps)
            throws IOException {
        Path input =
                Files.writeString(
                        folder.resolve(name),
                        "plinth-input 1\n" + steps + "wait 0.5\ntype /list\\n\n".repeat(240));
        return Plinth.start(
                "run", target, "--headless", "--guest", name, "--comms", adapter, "--input", input);
    }

    /** The last line with these words. */
    private static String listed(Plinth player, String words) {
        player.awaitLine(words);
        String line = player.err().lines().filter(each -> each.contains(words)).toList().getLast();
        return line.substring(line.indexOf("object "));
    }
}
