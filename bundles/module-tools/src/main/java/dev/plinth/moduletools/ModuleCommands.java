package dev.plinth.moduletools;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Publishes the commands. The rest of the bundle loads only when one of them runs. */
@Component
public final class ModuleCommands {
    private final List<ServiceRegistration<Command>> registrations;

    @Activate
    public ModuleCommands(
            BundleContext context,
            @Reference Bundles bundles,
            @Reference Services services,
            @Reference Settings settings) {
        registrations =
                Stream.of(ToolCommand.Verb.values())
                        .map(verb -> new ToolCommand(verb, context, bundles, services, settings))
                        .map(command -> context.registerService(Command.class, command, null))
                        .toList();
    }

    @Deactivate
    void withdraw() {
        registrations.forEach(ServiceRegistration::unregister);
    }
}
