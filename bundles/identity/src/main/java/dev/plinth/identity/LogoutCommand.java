package dev.plinth.identity;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code plinth logout}. */
@Component
public final class LogoutCommand implements Command {
    private final Settings settings;

    @Activate
    public LogoutCommand(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public String name() {
        return "logout";
    }

    @Override
    public String summary() {
        return "Delete the wallet's sign-in from this machine";
    }

    @Override
    public int run(List<String> arguments) {
        if (!arguments.isEmpty()) {
            return Usage.answer(arguments, "Usage: plinth logout\n" + summary());
        }
        try {
            boolean was = Files.deleteIfExists(SignInFile.in(settings).path());
            System.out.println(was ? "Signed out." : "No wallet is signed in.");
            return SUCCESS;
        } catch (IOException e) {
            System.err.println("error: " + SignInFile.in(settings).describe(e));
            return FAILURE;
        }
    }
}
