package dev.plinth.it.comms;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.it.Manifests;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * An offline engine whose player stands at 8,0,8 in the scene comms-stage, until a test moves them.
 */
public final class Client implements AutoCloseable {
    public final TestEngine engine;
    private final List<Stranger> strangers = new ArrayList<>();
    private TestScene scene;

    /** The settings are keys and values by turns. */
    public Client(String name, String... settings) {
        this(TestEngine.builder(), name, settings);
    }

    public Client(TestEngine.Builder builder, String name, String... settings) {
        builder.without("dev.plinth.player")
                .without("dev.plinth.free-camera")
                .set("identity.name", name);
        for (int i = 0; i < settings.length; i += 2) {
            builder.set(settings[i], settings[i + 1]);
        }
        engine = builder.start();
        engine.space().player().position().set(8, 0, 8);
    }

    /** Returns once the scene runs, and this room is joined. */
    public Client enter(String adapter) {
        return enter(adapter, stage("{}"));
    }

    public Client enter(String adapter, SceneDefinition definition) {
        engine.service(Settings.class).override("comms.adapter", adapter);
        return enter(definition);
    }

    /** The scene, as if this were the text of its scene.json. */
    public SceneDefinition stage(String json) {
        SceneDefinition built = engine.definition("comms-stage");
        SceneManifest manifest = Manifests.with(engine, built, json).build();
        return new SceneDefinition(
                built.id(), built.name(), manifest, built.content(), built.realm());
    }

    public Client enter(SceneDefinition definition) {
        scene = engine.load(definition);
        engine.stepUntil(
                () -> inRoom() && scene.log().stream().anyMatch(line -> line.startsWith("I am")));
        return this;
    }

    public boolean inRoom() {
        return engine.service(Comms.class).inRoom(scene.scene());
    }

    public TestScene scene() {
        return scene;
    }

    public String sceneId() {
        return scene.scene().definition().id();
    }

    public String address() {
        return Crowd.of(engine.space()).local().orElseThrow().address();
    }

    /** One who uses this engine's transports, and has joined nothing yet. */
    public Stranger stranger(String name) {
        strangers.add(new Stranger(engine, name));
        return strangers.getLast();
    }

    /** One who has joined, and whom the scene sees at 4,0,4. */
    public Stranger visitor(String name, String adapter) {
        Stranger stranger = stranger(name).join(adapter);
        stranger.moveTo(4, 0, 4);
        awaitLog(name + " stands at 4,0,4");
        return stranger;
    }

    /** Starts the room server from this package on loopback. */
    public RoomServer.Running serve(String packageName, int port) throws IOException {
        return engine.service(Services.class).all(RoomServer.class).stream()
                .filter(server -> server.getClass().getName().startsWith(packageName))
                .findFirst()
                .orElseThrow()
                .start(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port));
    }

    public Optional<Avatar> avatarOf(String address) {
        return Crowd.of(engine.space()).avatars().stream()
                .filter(avatar -> avatar.profile().address().equals(address))
                .findFirst();
    }

    public boolean said(String... lines) {
        return scene.log().containsAll(List.of(lines));
    }

    /** Steps this engine and another by turns. */
    public void with(Client other, BooleanSupplier until) {
        engine.stepUntil(
                () -> {
                    other.engine.step(1);
                    return until.getAsBoolean();
                });
    }

    /** Unloads the scene and so leaves its rooms, to be as it was at first. */
    public void leave() {
        dismissStrangers();
        if (scene != null) {
            engine.unload(scene);
            scene = null;
        }
        engine.step(1);
        engine.space().player().position().set(8, 0, 8);
    }

    public void awaitLog(String line) {
        engine.stepUntil(() -> scene.log().contains(line));
    }

    public void awaitProcessLog(String text) {
        engine.stepUntil(() -> engine.processLog().stream().anyMatch(line -> line.contains(text)));
    }

    /** The scene's lines that start so. */
    public List<String> log(String start) {
        return scene.log().stream().filter(line -> line.startsWith(start)).toList();
    }

    public void dismissStrangers() {
        strangers.forEach(Stranger::close);
        strangers.clear();
    }

    @Override
    public void close() {
        dismissStrangers();
        engine.close();
    }
}
