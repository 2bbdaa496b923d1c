package dev.plinth.moduletools;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.osgi.framework.BundleContext;

/** One of the commands, as the command line sees it. */
record ToolCommand(
        Verb verb, BundleContext context, Bundles bundles, Services services, Settings settings)
        implements Command {
    enum Verb {
        NEW,
        BUILD,
        DEV
    }

    @Override
    public String name() {
        return "module " + verb.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String summary() {
        return switch (verb) {
            case NEW -> "Start a module's project, with a test and a scene";
            case BUILD -> "Build a module's jar and its scene, without Maven or Node";
            case DEV -> "Run a scene, and swap a module into it on each save";
        };
    }

    @Override
    public int run(List<String> arguments) {
        return action().run(this, arguments);
    }

    @Override
    public List<Argument> arguments() {
        return action().flags();
    }

    private Action action() {
        var tools = new Toolchain(Path.of(context.getProperty("plinth.installation")));
        return switch (verb) {
            case NEW -> new NewAction(tools, bundles);
            case BUILD -> new BuildAction(tools);
            case DEV -> new DevAction(tools, bundles, services, settings);
        };
    }
}
