package dev.plinth.comms;

import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Profile;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Prints chat on standard output, one line for each message. */
@Component
public final class ChatOutput implements ChatListener {
    /** Zero-width joiners stay, for the sake of emoji. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\u200d]]");

    @Override
    public void heard(Profile speaker, String text) {
        // The address goes first, where no name can imitate it.
        String line =
                "[chat] %s %s: %s"
                        .formatted(speaker.address(), speaker.user().getDisplayName(), text);
        System.out.println(UNPRINTABLE.matcher(line).replaceAll("?"));
    }
}
