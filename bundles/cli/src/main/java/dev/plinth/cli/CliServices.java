package dev.plinth.cli;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import java.util.Dictionary;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Publishes the commands, and what the launcher calls at the start and on a signal. */
@Component
public final class CliServices {
    private static final String ROLE = "plinth.role";

    private final List<ServiceRegistration<?>> registrations;

    @Activate
    public CliServices(
            BundleContext context,
            @Reference Engine engine,
            @Reference Settings settings,
            @Reference Services services,
            @Reference Bundles bundles) {
        var terminal = new Terminal(System.out, System.err);
        var interrupt = new Interrupt();
        var tools = new Toolbox(engine, settings, services, terminal, interrupt);
        String version = context.getBundle().getVersion().toString();
        var main = new Dispatcher(settings, services, bundles, terminal, version);
        registrations =
                List.of(
                        publish(
                                context,
                                new ParsedCommand(
                                        "run",
                                        () -> new RunCommand(tools),
                                        RunCommand.SUMMARY,
                                        terminal)),
                        publish(
                                context,
                                new ParsedCommand(
                                        "test",
                                        () -> new TestCommand(tools),
                                        TestCommand.SUMMARY,
                                        terminal)),
                        publish(
                                context,
                                new ParsedCommand(
                                        "module",
                                        () -> new ModuleCommand(bundles, terminal),
                                        ModuleCommand.SUMMARY,
                                        terminal)),
                        context.registerService(Runnable.class, interrupt, role("interrupt")),
                        context.registerService(ToIntFunction.class, main, role("main")));
    }

    @Deactivate
    void withdraw() {
        registrations.reversed().forEach(ServiceRegistration::unregister);
    }

    private static ServiceRegistration<?> publish(BundleContext context, Command command) {
        return context.registerService(Command.class, command, null);
    }

    @SuppressWarnings("JdkObsolete") // OSGi takes a Dictionary.
    private static Dictionary<String, String> role(String name) {
        return new Hashtable<>(Map.of(ROLE, name));
    }
}
