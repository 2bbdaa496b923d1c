package dev.plinth.comms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.comms.Chat;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.engine.Settings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** With {@code --chat}, says each line of standard input. */
final class ChatInput {
    private static final Logger LOG = LoggerFactory.getLogger(ChatInput.class);
    private static final Duration POLL = Duration.ofMillis(50);

    /** Listeners drop what comes faster. */
    private static final Duration PACE = Duration.ofMillis(500);

    private final @Nullable Thread reader;

    ChatInput(Settings settings, Chat chat) {
        if (settings.flag(CommsOptions.CHAT, false)) {
            // Two readers would take each other's lines.
            settings.override(Prompter.TERMINAL, "false");
            reader = Thread.ofVirtual().name("plinth-chat").start(() -> read(chat));
        } else {
            reader = null;
        }
    }

    void close() {
        if (reader != null) {
            reader.interrupt();
        }
    }

    private static void read(Chat chat) {
        var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try {
            // Listeners are still asking for the name of a player who has only just joined.
            Thread.sleep(PACE);
            while (true) {
                // A blocked read could not be ended when the bundle stops.
                while (!lines.ready()) {
                    Thread.sleep(POLL);
                }
                String line = lines.readLine();
                if (line == null) {
                    return;
                }
                if (!line.isBlank() && !chat.say(line.strip()).toCompletableFuture().get()) {
                    LOG.warn(
                            "Not said: a message needs a joined room, and at most {} characters",
                            Chat.MAX_LENGTH);
                }
                Thread.sleep(PACE);
            }
        } catch (IOException | ExecutionException | InterruptedException e) {
            LOG.debug("Chat reads no more", e);
        }
    }
}
