package dev.plinth.comms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.text.Printable;
import org.osgi.service.component.annotations.Component;

/** Prints chat on standard output, one line for each message. */
@Component
public final class ChatOutput implements ChatListener {
    @Override
    public void heard(Profile speaker, String text) {
        // The address goes first, where no name can imitate it.
        String line =
                "[chat] %s %s: %s"
                        .formatted(speaker.address(), speaker.user().getDisplayName(), text);
        System.out.writeBytes((Printable.line(line) + "\n").getBytes(UTF_8));
    }
}
