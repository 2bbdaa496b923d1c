package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.consent.Prompter.Answer;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.osgi.framework.ServiceRegistration;

class ConsentTest {
    private static TestEngine engine;

    private final List<CompletableFuture<Answer>> questions = new ArrayList<>();
    private final TestScene scene = Probe.preview(engine).scene();
    private ServiceRegistration<Prompter> player;

    @BeforeAll
    static void start() {
        engine =
                Probe.start(
                        TestEngine.builder()
                                .set("consent.teleport", " Allow ")
                                .set("consent.realm", "deny")
                                .set("consent.clipboard", "maybe"));
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @AfterEach
    void thePlayerLeaves() {
        if (player != null) {
            player.unregister();
        }
    }

    @Test
    void withNoPlayerSettingsAnswerAtOnceAndEachRefusalIsExplainedOnce() {
        assertThat(ask(Action.TELEPORT)).isCompletedWithValue(true);
        for (Action action :
                List.of(Action.CHANGE_REALM, Action.CLIPBOARD, Action.OPEN_URL, Action.OPEN_URL)) {
            assertThat(ask(action)).isCompletedWithValue(false);
        }

        assertThat(scene.engineLog())
                .containsExactly(
                        "The scene may not take you to another realm: consent.realm is deny",
                        "The scene may not copy text to your clipboard: consent.clipboard must be allow, deny or ask",
                        "The scene may not open a link: no player is there to ask; to agree, set consent.url to allow");
    }

    @Test
    void thePlayerGetsOneQuestionAtATimeUntilAnAnswerLasts() {
        aPlayerArrives();

        var first = ask(Action.OPEN_URL);
        assertThat(ask(Action.WALLET)).isCompletedWithValue(false);
        assertThat(first).isNotDone();
        questions.getLast().complete(Answer.ALLOW);
        assertThat(first).isCompletedWithValue(true);

        var second = ask(Action.OPEN_URL);
        questions.getLast().complete(Answer.ALWAYS_DENY);
        assertThat(second).isCompletedWithValue(false);
        assertThat(ask(Action.OPEN_URL)).isCompletedWithValue(false);

        var third = ask(Action.WALLET);
        questions.getLast().complete(Answer.ALWAYS_ALLOW);
        assertThat(third).isCompletedWithValue(true);
        assertThat(ask(Action.WALLET)).isCompletedWithValue(true);
        assertThat(questions).hasSize(3);
    }

    @Test
    void aQuestionIsWithdrawnWhenItsSceneIsUnloaded() {
        aPlayerArrives();
        var answer = ask(Action.OPEN_URL);

        engine.unload(scene);

        assertThat(questions.getFirst()).isCancelled();
        assertThat(answer).isCompletedWithValue(false);
    }

    private void aPlayerArrives() {
        player =
                engine.provide(
                        Prompter.class,
                        (_, _, _) -> {
                            questions.add(new CompletableFuture<>());
                            return questions.getLast();
                        });
    }

    private CompletableFuture<Boolean> ask(Action action) {
        return engine.service(Consent.class)
                .ask(scene.scene(), action, "detail")
                .toCompletableFuture();
    }
}
