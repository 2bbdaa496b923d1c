package dev.plinth.it.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One engine for a test class, and a fresh realm for each test, which also stands in for every one
 * of Decentraland's servers. The cache is the engine's, and so outlasts a test.
 */
final class Tourist
        implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private final TestEngine.Builder builder;
    private int linesBefore;
    TestEngine engine;
    Puppets puppets;
    LoopbackRealm realm;

    Tourist() {
        this(TestEngine.builder());
    }

    Tourist(TestEngine.Builder builder) {
        this.builder = builder;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        engine = builder.start();
        puppets = new Puppets(engine);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        realm = new LoopbackRealm();
        linesBefore = engine.processLog().size();
        set("realm.city-url", realm.url());
        set("realm.worlds-url", realm.url());
        set("realm.contents-url", realm.url() + LoopbackRealm.pathOf(""));
        set("realm.attempts", 4);
        set("realm.retry-seconds", 0.01);
        set("realm.silence-seconds", 15);
        set("realm.timeout-seconds", 300);
        set("realm.load-metres", 48);
        set("realm.max-scenes", 64);
        set("realm.local-scene", false);
        List.of("teleport", "realm", "portable").forEach(what -> set("consent." + what, "allow"));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        whereabouts().enter(List.of());
        engine.space().scenes().forEach(scene -> engine.await(engine.space().unload(scene)));
        realm.close();
        engine.step(1);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        engine.close();
    }

    void set(String key, Object value) {
        engine.service(Settings.class).override(key, value.toString());
    }

    World explore(String target) throws SceneLoadException {
        return engine.service(Engine.class).explore(target, Optional.empty());
    }

    /** Returns without a step. */
    World arrive(String target) throws SceneLoadException {
        World world = explore(target);
        standOn(world.start());
        whereabouts().enter(List.of(world));
        return world;
    }

    World enter(String target) throws SceneLoadException {
        World world = arrive(target);
        settle();
        return world;
    }

    void walkTo(int x, int y) {
        standOn(new Parcel(x, y));
        settle();
    }

    void standOn(Parcel parcel) {
        engine.space().player().position().set(parcel.middle());
    }

    /** Steps until every scene in reach has ticked or failed. */
    void settle() {
        engine.step(2);
        engine.stepUntil(
                () ->
                        whereabouts().settled()
                                && engine.space().scenes().stream()
                                        .allMatch(it -> it.ticks() > 0 || it.state().failed()));
    }

    Whereabouts whereabouts() {
        return Whereabouts.of(engine.space());
    }

    List<String> titles() {
        return engine.space().scenes().stream().map(Tourist::titleOf).toList();
    }

    TestScene scene(String title) {
        assertThat(titles()).containsOnlyOnce(title);
        return engine.observe(engine.space().scenes().get(titles().indexOf(title)));
    }

    /** What the engine has logged during this test. */
    List<String> log() {
        return engine.processLog().stream().skip(linesBefore).toList();
    }

    private static String titleOf(Scene scene) {
        return scene.definition().manifest().title();
    }
}
