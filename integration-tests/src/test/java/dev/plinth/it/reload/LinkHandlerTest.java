package dev.plinth.it.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.render.Desktop;
import dev.plinth.testkit.Plinth;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkHandlerTest {
    private static final String SCHEME = "x-scheme-handler/decentraland=";

    @TempDir Path home;

    @Test
    void theSdkOpensPlinthOnceItIsRegisteredAndTheLinksAreGivenBack() throws Exception {
        var user = new Project(home);
        String defaults =
                "[Default Applications]\ntext/plain=other.desktop\n" + SCHEME + "other.desktop\n";
        user.save("config/mimeapps.list", defaults);
        user.save(
                "share/applications/other.desktop",
                "[Desktop Entry]\nType=Application\nName=Other\nExec=true\n");
        var environment =
                new HashMap<>(
                        Map.of(
                                "HOME", home.toString(),
                                "PLINTH_HOME", home.resolve("plinth").toString(),
                                "XDG_CONFIG_HOME", home.resolve("config").toString(),
                                "XDG_DATA_HOME", home.resolve("share").toString(),
                                // So that the link is opened by a child, which inherits the setting
                                // for offline.
                                "XDG_CURRENT_DESKTOP", "X-Generic",
                                "BROWSER", "false"));
        Path log =
                Path.of(run(environment, "register").replaceFirst("(?s).* goes to ", "").strip());
        assertThat(user.read("config/mimeapps.list")).contains(SCHEME + "dev.plinth.link.desktop");

        try (var desktop = new Desktop(home);
                var server = new PreviewServer(Project.built(home.resolve("scene")))) {
            environment.put("DISPLAY", desktop.display());
            server.start(environment, "--skip-build", "--no-watch");
            desktop.await(() -> assertThat(log).content().contains("version-1 is at tick"));
        }

        assertThat(run(environment, "unregister")).contains("no longer");
        assertThat(Files.readAllLines(home.resolve("config/mimeapps.list")))
                .containsExactlyInAnyOrderElementsOf(defaults.lines().toList());
        assertThat(home.resolve("share/applications")).isDirectoryNotContaining("glob:**plinth*");
    }

    private static String run(Map<String, String> environment, String action) {
        Plinth.Result result = Plinth.run(environment, "link-handler", action, "--offline");
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }
}
