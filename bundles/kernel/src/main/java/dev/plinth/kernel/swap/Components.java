package dev.plinth.kernel.swap;

import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** What Declarative Services knows of a bundle's components. */
final class Components {
    private final BundleContext context;

    Components(BundleContext context) {
        this.context = context;
    }

    /** Throws unless each component of a started bundle runs, or can. */
    void check(Bundle bundle) throws BrokenBundleException {
        String declared = bundle.getHeaders("").get("Service-Component");
        ServiceComponentRuntime runtime = runtime().orElse(null);
        if (runtime == null || declared == null || declared.isBlank()) {
            return;
        }
        Collection<ComponentDescriptionDTO> components =
                runtime.getComponentDescriptionDTOs(bundle);
        if (components.isEmpty()) {
            throw new BrokenBundleException(
                    "its component descriptions (" + declared + ") are missing or unreadable");
        }
        for (ComponentDescriptionDTO component : components) {
            Collection<ComponentConfigurationDTO> instances =
                    runtime.getComponentConfigurationDTOs(component);
            if (component.configurationPolicy.equals("require")
                    && runtime.isComponentEnabled(component)
                    && instances.stream().allMatch(Components::lacksConfiguration)) {
                throw new BrokenBundleException(
                        Kind.WAITING,
                        "%s needs a configuration: add \"%s\" to \"configurations\" in settings.json"
                                .formatted(
                                        component.name,
                                        String.join("\" and \"", component.configurationPid)));
            }
            for (ComponentConfigurationDTO instance : instances) {
                check(component, instance);
            }
        }
    }

    /** The ids under which the started bundles' components can be configured. */
    Stream<String> configurationIds() {
        return runtime().stream()
                .flatMap(runtime -> runtime.getComponentDescriptionDTOs().stream())
                .flatMap(component -> Arrays.stream(component.configurationPid));
    }

    private Optional<ServiceComponentRuntime> runtime() {
        return Optional.ofNullable(context.getServiceReference(ServiceComponentRuntime.class))
                .map(context::getService);
    }

    private static boolean lacksConfiguration(ComponentConfigurationDTO instance) {
        return instance.state == ComponentConfigurationDTO.UNSATISFIED_CONFIGURATION;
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
                    Kind.WAITING,
                    component.name
                            + " needs a service that nothing provides: "
                            + Arrays.stream(component.references)
                                    .filter(needed -> unsatisfied.contains(needed.name))
                                    .map(needed -> needed.interfaceName)
                                    .collect(Collectors.joining(", ")));
        }
    }
}
