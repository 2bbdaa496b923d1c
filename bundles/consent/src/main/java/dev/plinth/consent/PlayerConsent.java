package dev.plinth.consent;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.consent.Prompter.Answer;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.io.Console;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Answers from settings, then from what the player said before, and only then by asking. */
@Component
public final class PlayerConsent implements Consent {
    private static final StateKey<Map<Action, Boolean>> LASTING =
            new StateKey<>("dev.plinth.consent.lasting", ConcurrentHashMap::new);
    private static final StateKey<Set<String>> WARNED =
            new StateKey<>("dev.plinth.consent.warned", ConcurrentHashMap::newKeySet);

    private final Services services;
    private final Settings settings;
    private final TerminalPrompter terminal = new TerminalPrompter(System.in, System.err);

    /** For each scene that has a question open, what withdraws it when completed. */
    private final Map<Scene, CompletableFuture<Void>> asking = new ConcurrentHashMap<>();

    @Activate
    public PlayerConsent(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Deactivate
    void deactivate() {
        asking.values().forEach(withdrawal -> withdrawal.complete(null));
    }

    @Override
    public CompletionStage<Boolean> ask(Scene scene, Action action, String detail) {
        try {
            return switch (settings.text(action.setting())
                    .orElse("ask")
                    .strip()
                    .toLowerCase(Locale.ROOT)) {
                case "allow" -> CompletableFuture.completedStage(true);
                case "deny" -> refuse(scene, action, action.setting() + " is deny");
                case "ask" -> askPlayer(scene, action, detail);
                default -> refuse(scene, action, action.setting() + " must be allow, deny or ask");
            };
        } catch (SettingsException e) {
            return refuse(scene, action, String.valueOf(e.getMessage()));
        }
    }

    private CompletionStage<Boolean> askPlayer(Scene scene, Action action, String detail) {
        Boolean lasting = scene.kept(LASTING).get(action);
        if (lasting != null) {
            return CompletableFuture.completedStage(lasting);
        }
        Optional<Prompter> prompter =
                services.all(Prompter.class).stream()
                        .filter(Prompter::attended)
                        .findFirst()
                        .or(this::terminal);
        if (prompter.isEmpty()) {
            return refuse(
                    scene,
                    action,
                    "no player is there to ask; to agree, set " + action.setting() + " to allow");
        }
        var withdrawal = new CompletableFuture<Void>();
        if (asking.putIfAbsent(scene, withdrawal) != null) {
            return refuse(scene, action, "the player has yet to answer its last question");
        }
        CompletableFuture<Answer> question = prompt(prompter.get(), scene, action, detail);
        var _ = withdrawal.thenRun(() -> question.cancel(false));
        Runnable forget = scene.whenEnded(() -> withdrawal.complete(null));
        return question.exceptionally(_ -> Answer.DENY)
                .thenApply(
                        answer -> {
                            if (answer == Answer.ALWAYS_ALLOW || answer == Answer.ALWAYS_DENY) {
                                scene.kept(LASTING).put(action, answer == Answer.ALWAYS_ALLOW);
                            }
                            forget.run();
                            asking.remove(scene);
                            return answer == Answer.ALLOW || answer == Answer.ALWAYS_ALLOW;
                        });
    }

    private Optional<Prompter> terminal() {
        Console console = settings.flag(Prompter.TERMINAL, false) ? System.console() : null;
        return console != null && console.isTerminal() ? Optional.of(terminal) : Optional.empty();
    }

    private static CompletableFuture<Answer> prompt(
            Prompter prompter, Scene scene, Action action, String detail) {
        try {
            return prompter.prompt(scene, action, detail);
        } catch (RuntimeException e) {
            scene.warn("The player could not be asked: " + e);
            return CompletableFuture.failedFuture(e);
        }
    }

    private static CompletionStage<Boolean> refuse(Scene scene, Action action, String reason) {
        String warning = "The scene may not " + action.wording() + ": " + reason;
        if (scene.kept(WARNED).add(warning)) {
            scene.warn(warning);
        }
        return CompletableFuture.completedStage(false);
    }
}
