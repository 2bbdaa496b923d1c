package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.identity.Identity;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A wallet's sign-in, against a page and a server whose chains @dcl/crypto makes and checks. */
class LoginTest {
    private static Hosted hosted;

    @TempDir Path home;

    @BeforeAll
    static void start() {
        hosted = new Hosted();
    }

    @AfterAll
    static void stop() {
        hosted.close();
    }

    @Test
    void theBrowsersLinkSignsAWalletInWhichThenPlaysUntilItSignsOut() throws IOException {
        var environment = new HashMap<String, String>();
        environment.put("PLINTH_HOME", home.resolve("plinth").toString());
        Stream.of("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
                .forEach(name -> environment.put(name, home.toString()));
        String wallet = hosted.order("wallet", "", "", "");
        Path file = home.resolve("plinth/identities/wallet.json");
        try (Plinth login =
                Plinth.start(
                        environment,
                        "login",
                        "--no-browser",
                        "--set=identity.auth-page=" + hosted.url() + "/auth",
                        "--set=identity.auth-api=" + hosted.url(),
                        "--set=comms.profiles=" + hosted.url() + "/profiles")) {
            assertThat(Plinth.run(environment, "link-handler", "register").exit()).isZero();
            String link =
                    hosted.post(
                            login.awaitLine("Sign in at ").substring("Sign in at ".length()), "");
            try (Plinth opener =
                    Plinth.startProgram(home.resolve("plinth/open-link"), environment, link)) {
                opener.awaitExit();
            }

            Plinth.Result result = login.awaitExit();
            assertThat(result.exit()).as(result.err()).isZero();
            assertThat(result.out()).contains("Signed in as Wanda (" + wallet + ") until 20");
        }
        assertThat(Files.getPosixFilePermissions(file))
                .containsOnly(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);
        assertThat(file.getParent()).isDirectoryNotContaining("glob:**/.*");

        try (var engine = TestEngine.headless()) {
            Path folder =
                    Files.createDirectories(
                            engine.service(Settings.class).dataFolder().resolve("identities"));
            Files.copy(file, folder.resolve("wallet.json"), StandardCopyOption.COPY_ATTRIBUTES);
            engine.service(Settings.class)
                    .override("comms.adapter", "signed-login:" + hosted.url() + "/worlds/w/comms");
            var scene = engine.load("comms-stage");
            engine.stepUntil(
                    () ->
                            engine.service(Comms.class).inRoom(scene.scene())
                                    && scene.log().contains("I am Wanda " + wallet));
            assertThat(hosted.log()).contains("/worlds/w/comms: " + wallet + " asks as a wallet");

            engine.dropIn("identity.jar", Shipped.jar("dev.plinth.identity"));
            assertThat(engine.await(engine.service(Identity.class).profile()).getUserId())
                    .isEqualTo(wallet);

            assertThat(engine.run("whoami")).isZero();
            assertThat(engine.run("logout")).isZero();
            assertThat(folder.resolve("wallet.json")).doesNotExist();
            assertThat(engine.run("whoami")).isOne();
        }
    }

    @Test
    void noFlawedIdentityOrStrangersLinkSignsInAndNoTwoLaunchesShareTheWallet() throws IOException {
        try (var engine =
                TestEngine.builder()
                        .set("identity.auth-page", hosted.url() + "/auth")
                        .set("identity.auth-api", hosted.url())
                        .start()) {
            String unasked =
                    hosted.post(
                            hosted.url() + "/auth/requests/" + UUID.randomUUID() + "?flow=deeplink",
                            "");
            var stranger =
                    CompletableFuture.supplyAsync(
                            () -> engine.run("login", unasked), Thread::startVirtualThread);
            for (String flaw :
                    List.of("flaw=signature", "flaw=key", "flaw=unknown", "minutes=-1")) {
                assertThat(signIn(engine, flaw)).as(flaw).isOne();
            }
            assertThat(stranger.join()).isOne();

            assertThat(engine.service(Settings.class).dataFolder().resolve("identities"))
                    .isEmptyDirectory();
            assertThat(signIn(engine, "minutes=5")).isZero();

            Path locks =
                    Files.createDirectories(
                            engine.service(Settings.class).dataFolder().resolve("locks"));
            try (var other =
                            FileChannel.open(
                                    locks.resolve("wallet.lock"),
                                    StandardOpenOption.CREATE,
                                    StandardOpenOption.WRITE);
                    var _ = other.lock()) {
                assertThat(
                                engine.await(engine.service(Identity.class).profile())
                                        .getHasConnectedWeb3())
                        .isFalse();
            }
            assertThat(engine.processLog())
                    .contains("Another Plinth is playing as the wallet. This one plays as a guest");
        }
    }

    /** Returns the status of a login whose browser approves. */
    private static int signIn(TestEngine engine, String twist) {
        var browser =
                new Desktop() {
                    @Override
                    public boolean browse(URI page) {
                        String link = hosted.post(page + "&" + twist, "");
                        Thread.startVirtualThread(() -> engine.run("login", link));
                        return true;
                    }

                    @Override
                    public boolean copy(String text) {
                        return false;
                    }
                };
        var registration = engine.provide(Desktop.class, browser, Map.of("service.ranking", 1000));
        // The test runner talks to this process over its standard input.
        var input = System.in;
        System.setIn(InputStream.nullInputStream());
        try {
            return engine.run("login");
        } finally {
            System.setIn(input);
            registration.unregister();
        }
    }
}
