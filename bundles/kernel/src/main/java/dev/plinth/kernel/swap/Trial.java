package dev.plinth.kernel.swap;

import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/**
 * Starts a bundle out of sight and builds all of it, since ACTIVE alone does not mean that it
 * works.
 */
final class Trial {
    private static final Pattern MISSING_PACKAGE =
            Pattern.compile("osgi\\.wiring\\.package=([\\w.]+)\\)(?:\\(version>=([\\w.]+)\\))?");

    private final BundleContext context;
    private final ExtensionRegistry registry;

    Trial(BundleContext context, ExtensionRegistry registry) {
        this.context = context;
        this.registry = registry;
    }

    void run(Bundle bundle) throws BrokenBundleException {
        registry.hide(bundle);
        try {
            bundle.start();
        } catch (BundleException e) {
            throw new BrokenBundleException(explain(e));
        }
        BrokenBundleException unfit = null;
        try {
            registry.prepare(bundle);
        } catch (BrokenBundleException e) {
            unfit = e;
        }
        // First, because only Declarative Services knows why a component could not be built.
        checkComponents(bundle);
        if (unfit != null) {
            throw unfit;
        }
    }

    private static String explain(BundleException failure) {
        if (failure.getType() != BundleException.RESOLVE_ERROR) {
            return "it failed to start: "
                    + Faults.describe(Objects.requireNonNullElse(failure.getCause(), failure));
        }
        String message = String.valueOf(failure.getMessage());
        Matcher missing = MISSING_PACKAGE.matcher(message);
        return "it does not resolve: "
                + (missing.find()
                        ? "nothing exports the package "
                                + missing.group(1)
                                + (missing.group(2) == null
                                        ? ""
                                        : " in a version that fits " + missing.group(2))
                        : message);
    }

    private void checkComponents(Bundle bundle) throws BrokenBundleException {
        ServiceReference<ServiceComponentRuntime> reference =
                context.getServiceReference(ServiceComponentRuntime.class);
        String declared = bundle.getHeaders("").get("Service-Component");
        if (reference == null || declared == null || declared.isBlank()) {
            return;
        }
        ServiceComponentRuntime runtime = context.getService(reference);
        try {
            Collection<ComponentDescriptionDTO> components =
                    runtime.getComponentDescriptionDTOs(bundle);
            if (components.isEmpty()) {
                throw new BrokenBundleException(
                        "its component descriptions (" + declared + ") are missing or unreadable");
            }
            for (ComponentDescriptionDTO component : components) {
                for (ComponentConfigurationDTO instance :
                        runtime.getComponentConfigurationDTOs(component)) {
                    check(component, instance);
                }
            }
        } finally {
            context.ungetService(reference);
        }
    }

    private static void check(ComponentDescriptionDTO component, ComponentConfigurationDTO instance)
            throws BrokenBundleException {
        if (instance.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
            // The failure is a printed stack trace, whose last cause is the component's own
            // exception.
            String cause =
                    instance.failure
                            .lines()
                            .filter(
                                    line ->
                                            !line.isEmpty()
                                                    && !Character.isWhitespace(line.charAt(0)))
                            .reduce(
                                    (first, later) ->
                                            later.startsWith("Caused by: ") ? later : first)
                            .orElse("")
                            .replaceFirst("^Caused by: ", "");
            throw new BrokenBundleException(component.name + " failed to activate: " + cause);
        }
        if (instance.state == ComponentConfigurationDTO.UNSATISFIED_REFERENCE) {
            Set<String> unsatisfied =
                    Arrays.stream(instance.unsatisfiedReferences)
                            .map(missing -> missing.name)
                            .collect(Collectors.toSet());
            throw new BrokenBundleException(
                    component.name
                            + " needs a service that nothing provides: "
                            + Arrays.stream(component.references)
                                    .filter(needed -> unsatisfied.contains(needed.name))
                                    .map(needed -> needed.interfaceName)
                                    .collect(Collectors.joining(", ")));
        }
    }
}
