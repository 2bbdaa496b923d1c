package dev.plinth.it.host;

import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share an engine, and each start a host of their own in it. */
abstract class WithFakeServers {
    static TestEngine engine;
    static Identity admin;

    @TempDir Path folder;
    FakeServers servers;
    TestHost host;

    @BeforeAll
    static void startEngine() {
        engine = TestEngine.builder().set("identity.name", "Operator").start();
        admin = engine.service(Identity.class);
    }

    @AfterAll
    static void stopEngine() {
        engine.close();
    }

    @BeforeEach
    void openJournal() {
        servers = new FakeServers(folder.resolve("journal of orders"));
    }

    @AfterEach
    void stopHost() {
        if (host != null) {
            host.close();
            host = null;
        }
    }

    TestHost start(Map<String, ?> settings, Object... targets) {
        stopHost();
        var all =
                new HashMap<String, Object>(
                        Map.of(
                                "host.server-command",
                                servers.command(),
                                "host.admins",
                                addressOf(admin),
                                "host.backoff-seconds",
                                0.05,
                                "host.storage",
                                folder.resolve("storage #1?.db")));
        all.putAll(settings);
        host = TestHost.in(engine, all, targets);
        return host;
    }

    /** A scene's folder, with more fields of its scene.json in single quotes. */
    Path scene(String name, String... fields) throws IOException {
        Path scene =
                PlainScene.write(folder.resolve(name), 0, "module.exports.onUpdate = () => {}");
        Path manifest = scene.resolve("scene.json");
        String more =
                Stream.of(fields)
                        .map(field -> field.replace('\'', '"') + ",")
                        .collect(Collectors.joining());
        Files.writeString(
                manifest,
                "{\"authoritativeMultiplayer\": true,"
                        + more
                        + Files.readString(manifest).substring(1));
        return scene;
    }

    /** Has a scene's server report these players, and returns when the host has them. */
    void publish(String name, long tick, String... players) {
        servers.say(host.idOf(name), FakeServers.state(tick, players));
        TestHost.await("a snapshot", () -> host.state(name).json().path("tick").asLong() == tick);
    }

    TestHost.Answer order(String method, String path, String body) {
        return host.signed(admin, method, "/admin" + path, body.replace('\'', '"'));
    }

    String pathOf(String name) {
        return "/scenes/" + TestHost.escape(host.idOf(name));
    }

    static Identity wallet() {
        return engine.service(Logins.class).throwaway("Someone");
    }

    static String addressOf(Identity identity) {
        return identity.profile().toCompletableFuture().join().getUserId();
    }
}
