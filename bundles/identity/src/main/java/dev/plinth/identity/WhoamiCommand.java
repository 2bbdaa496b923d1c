package dev.plinth.identity;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code plinth whoami}. */
@Component
public final class WhoamiCommand implements Command {
    private final Settings settings;

    @Activate
    public WhoamiCommand(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public String name() {
        return "whoami";
    }

    @Override
    public String summary() {
        return "Say which wallet is signed in, and until when";
    }

    @Override
    public int run(List<String> arguments) {
        if (!arguments.isEmpty()) {
            return Usage.answer(arguments, "Usage: plinth whoami\n" + summary());
        }
        try {
            Instant now = Instant.now();
            Optional<SignIn> signIn = SignInFile.in(settings).read();
            System.out.println(
                    signIn.map(found -> found.describe(now)).orElse("No wallet is signed in")
                            + ".");
            return signIn.filter(found -> !found.hasExpired(now)).isPresent() ? SUCCESS : FAILURE;
        } catch (IOException e) {
            System.err.println("error: " + SignInFile.in(settings).describe(e));
            return FAILURE;
        }
    }
}
