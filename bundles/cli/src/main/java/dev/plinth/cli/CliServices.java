package dev.plinth.cli;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.HealthCheck;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import java.util.ArrayList;
import java.util.Dictionary;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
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

    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();

    @Activate
    public CliServices(
            BundleContext context,
            @Reference Engine engine,
            @Reference Settings settings,
            @Reference Services services,
            @Reference Bundles bundles) {
        var terminal = new Terminal(System.out, System.err);
        var interrupt = new Interrupt();
        var tools =
                new Toolbox(
                        engine, settings, services, terminal, interrupt, Installation.of(context));
        var dispatcher =
                new Dispatcher(settings, services, bundles, terminal, tools.installation());
        var commandLine = new ArrayList<String>();
        ToIntFunction<List<String>> main =
                arguments -> {
                    commandLine.addAll(arguments);
                    return dispatcher.applyAsInt(arguments);
                };
        Stream.of(
                        new ParsedCommand(
                                "run", () -> new RunCommand(tools), RunCommand.SUMMARY, terminal),
                        new ParsedCommand(
                                "test",
                                () -> new TestCommand(tools),
                                TestCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "server",
                                () -> new ServerCommand(tools),
                                ServerCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "room",
                                () -> new RoomCommand(tools),
                                RoomCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "bots",
                                () -> new BotsCommand(tools),
                                BotsCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "module list",
                                () -> new ModuleCommand(bundles, terminal),
                                ModuleCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "doctor",
                                () -> new DoctorCommand(tools, commandLine),
                                DoctorCommand.SUMMARY,
                                terminal),
                        new ParsedCommand(
                                "completion",
                                () -> new CompletionCommand(services, terminal),
                                CompletionCommand.SUMMARY,
                                terminal))
                .forEach(
                        command ->
                                registrations.add(
                                        context.registerService(Command.class, command, null)));
        registrations.add(
                context.registerService(HealthCheck.class, new BundlesCheck(bundles), null));
        Runnable signal =
                () -> {
                    interrupt.run();
                    dispatcher.interrupt();
                };
        registrations.add(context.registerService(Runnable.class, signal, role("interrupt")));
        registrations.add(context.registerService(ToIntFunction.class, main, role("main")));
    }

    @Deactivate
    void withdraw() {
        registrations.reversed().forEach(ServiceRegistration::unregister);
    }

    @SuppressWarnings("JdkObsolete") // OSGi takes a Dictionary.
    private static Dictionary<String, String> role(String name) {
        return new Hashtable<>(Map.of(ROLE, name));
    }
}
