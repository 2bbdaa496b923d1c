package dev.plinth.it.modules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SceneState;
import dev.plinth.it.Manifests;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One engine for a test class, and scenes in it that evaluate what a test asks. An answer is JSON
 * with single quotes, or {@code rejected: MESSAGE}. Each test's services and settings are undone.
 */
final class Probe implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    static final Parcel BASE = new Parcel(2, -3);

    private final Map<Scene, Queue<Map<String, Object>>> questions = new ConcurrentHashMap<>();
    private final List<CompletableFuture<String>> answers = new CopyOnWriteArrayList<>();
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private @Nullable TestEngine engine;
    private @Nullable TestScene scene;

    @Override
    public void beforeAll(ExtensionContext context) {
        // Without the real browser and clipboard, which no test may reach.
        engine =
                TestEngine.builder()
                        .without("dev.plinth.avatars")
                        .without("dev.plinth.comms")
                        .without("dev.plinth.desktop")
                        .without("dev.plinth.hud")
                        .without("dev.plinth.player")
                        .without("dev.plinth.realm")
                        .start();
        engine.provide(KernelModule.class, this::export, Map.of(ModuleName.PROPERTY, "Probe"));
        scene = engine.load(definition("main", BASE, false));
        standIn(BASE);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
        for (Scene other : engine().space().scenes()) {
            if (!other.equals(scene().scene())) {
                engine().unload(engine().observe(other));
            }
        }
        standIn(BASE);
        assertThat(scene().state()).as(scene().toString()).isEqualTo(SceneState.RUNNING);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        engine().close();
    }

    TestEngine engine() {
        return requireNonNull(engine);
    }

    /** The scene that all tests of the class share, on the parcel {@link #BASE}. */
    TestScene scene() {
        return requireNonNull(scene);
    }

    /** Another copy of the scene, whose title is its id in capitals. */
    SceneDefinition definition(
            String id, Parcel base, boolean portable, Permission... permissions) {
        return definition(id, base, portable, "{}", permissions);
    }

    SceneDefinition definition(
            String id, Parcel base, boolean portable, String json, Permission... permissions) {
        SceneDefinition built = engine().definition("modules-probe");
        Set<String> names =
                Stream.of(permissions).map(Permission::name).collect(Collectors.toSet());
        SceneManifest manifest =
                Manifests.with(engine(), built, json)
                        .title(id.toUpperCase(Locale.ROOT))
                        .land(base, List.of(base))
                        .portable(portable)
                        .permissions(names)
                        .build();
        return new SceneDefinition(id, id, manifest, built.content(), built.realm());
    }

    void standIn(Parcel parcel) {
        engine().space().player().position().set(parcel.corner()).add(8, 0, 8);
    }

    <T> void provide(Class<T> type, T service) {
        undo.push(engine().provide(type, service)::unregister);
    }

    void set(Action action, String value) {
        Settings settings = engine().service(Settings.class);
        settings.override(action.setting(), value);
        undo.push(() -> settings.override(action.setting(), "ask"));
    }

    String eval(String expression) {
        return eval(scene(), expression);
    }

    String eval(TestScene in, String expression) {
        CompletableFuture<String> answer = start(in, expression);
        engine().stepUntil(() -> answer.isDone() || in.state().failed());
        assertThat(answer).as(in.toString()).isDone();
        return answer.join();
    }

    CompletableFuture<String> start(TestScene in, String expression) {
        var answer = new CompletableFuture<String>();
        answers.add(answer);
        questionsFor(in.scene()).add(Map.of("id", answers.size() - 1, "expression", expression));
        return answer;
    }

    String finish(CompletableFuture<String> answer) {
        engine().stepUntil(answer::isDone);
        return answer.join();
    }

    private void export(Exports exports) {
        exports.rpc(
                "next",
                Map.class,
                (asking, _) ->
                        Map.of(
                                "questions",
                                Stream.generate(questionsFor(asking)::poll)
                                        .takeWhile(Objects::nonNull)
                                        .toList()));
        exports.rpc(
                "answer",
                Map.class,
                (_, answer) -> {
                    answers.get(((Number) requireNonNull(answer.get("id"))).intValue())
                            .complete((String) answer.get("text"));
                    return Map.of();
                });
    }

    private Queue<Map<String, Object>> questionsFor(Scene asking) {
        return questions.computeIfAbsent(asking, _ -> new ConcurrentLinkedQueue<>());
    }
}
