package dev.plinth.consent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Asks on a terminal, one question at a time. */
final class TerminalPrompter implements Prompter {
    private static final Duration POLL = Duration.ofMillis(50);
    private static final int MAX_SHOWN = 1000;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final InputStream in;
    private final PrintStream out;

    TerminalPrompter(InputStream in, PrintStream out) {
        this.in = in;
        this.out = out;
    }

    @Override
    public CompletableFuture<Answer> prompt(Scene scene, Action action, String detail) {
        return prompt(scene.definition().name(), action, detail);
    }

    CompletableFuture<Answer> prompt(String scene, Action action, String detail) {
        String question =
                "[%s] wants to %s: %s%nAllow it? [y]es, [N]o, [a]lways, ne[v]er: "
                        .formatted(shown(scene), action.wording(), shown(detail));
        var answer = new CompletableFuture<Answer>();
        Thread.startVirtualThread(
                () -> {
                    try {
                        ask(question, answer);
                    } catch (IOException | InterruptedException e) {
                        answer.completeExceptionally(e);
                    }
                });
        return answer;
    }

    private synchronized void ask(String question, CompletableFuture<Answer> answer)
            throws IOException, InterruptedException {
        if (answer.isDone()) {
            return;
        }
        // What was typed before the question does not answer it.
        typed();
        out.print(question);
        out.flush();
        // A blocked read could not be withdrawn. A terminal shows nothing until a line is whole.
        while (in.available() == 0) {
            if (answer.isDone()) {
                out.println("(withdrawn)");
                return;
            }
            Thread.sleep(POLL);
        }
        answer.complete(
                switch (typed().strip().toLowerCase(Locale.ROOT)) {
                    case "y", "yes" -> Answer.ALLOW;
                    case "a", "always" -> Answer.ALWAYS_ALLOW;
                    case "v", "never" -> Answer.ALWAYS_DENY;
                    default -> Answer.DENY;
                });
    }

    private String typed() throws IOException {
        return new String(in.readNBytes(in.available()), UTF_8);
    }

    private static String shown(String text) {
        String start =
                text.length() > MAX_SHOWN
                        ? text.substring(0, MAX_SHOWN)
                                + "... ("
                                + text.length()
                                + " characters in all)"
                        : text;
        return UNPRINTABLE.matcher(start).replaceAll("?");
    }
}
