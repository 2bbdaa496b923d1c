package dev.plinth.kernel.extension;

import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Command;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.world.ComponentSystem;
import java.util.ArrayList;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** Builds the kernel's view of a service. Each way that a service can be unfit shows here. */
final class Obtained {
    private Obtained() {}

    /** Returns the service itself and, if it is a module, what it exports. */
    static List<Extension<?>> from(
            BundleContext context, ServiceReference<?> reference, Bundle bundle)
            throws BrokenBundleException {
        try {
            Object service = context.getService(reference);
            if (service == null) {
                Object component = reference.getProperty("component.name");
                throw new BrokenBundleException(
                        (component == null ? "a service" : component) + " could not be built");
            }
            Origin origin = Origin.of(reference, bundle);
            var usage = new Usage();
            Extension<?> plain = new Extension<>(service, origin, claimsOf(service), usage);
            if (!(service instanceof KernelModule module)) {
                return List.of(plain);
            }
            if (!(reference.getProperty(ModuleName.PROPERTY) instanceof String name)) {
                throw new BrokenBundleException(
                        service.getClass().getName() + " has no @ModuleName");
            }
            return List.of(
                    plain,
                    new Extension<>(
                            new ExportedModule(name, module),
                            origin,
                            List.of("system:" + name),
                            usage));
        } catch (BrokenBundleException e) {
            throw e;
        } catch (Throwable fault) {
            throw new BrokenBundleException(Faults.describe(fault));
        }
    }

    private static List<String> claimsOf(Object service) {
        var claims = new ArrayList<String>();
        if (service instanceof ComponentSystem system) {
            system.provides()
                    .forEach(
                            type -> claims.add("component:" + Integer.toUnsignedString(type.id())));
        }
        if (service instanceof ScriptEngine engine) {
            claims.add("script-engine:" + engine.name());
        }
        if (service instanceof Command command) {
            claims.add("command:" + command.name());
        }
        if (service instanceof Transport transport) {
            claims.add("transport:" + transport.name());
        }
        if (service instanceof Renderer) {
            claims.add("renderer");
        }
        return claims;
    }
}
