package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Bundles;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import dev.plinth.kernel.extension.Conflict;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Extensions;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Describes the installed bundles for people: what each provides, or why it does not. */
final class Inventory {
    private final BundleContext context;
    private final ExtensionRegistry registry;
    private final Choices choices;
    private final Components components;

    Inventory(BundleContext context, ExtensionRegistry registry, Choices choices) {
        this.context = context;
        this.registry = registry;
        this.choices = choices;
        components = new Components(context);
    }

    /** Leaves out those that are on their way in or out, and shipped ones that are replaced. */
    Stream<Bundles.Info> installed() {
        Extensions extensions = registry.current();
        List<Bundle> all = List.of(context.getBundles());
        Set<String> running =
                all.stream()
                        .filter(bundle -> bundle.getState() == Bundle.ACTIVE)
                        .map(Bundle::getSymbolicName)
                        .collect(Collectors.toSet());
        return all.stream()
                .filter(bundle -> bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID)
                .filter(bundle -> !registry.hides(bundle))
                .filter(bundle -> bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null)
                .filter(
                        bundle ->
                                bundle.getState() == Bundle.ACTIVE
                                        || !running.contains(bundle.getSymbolicName()))
                .map(bundle -> describe(bundle, extensions));
    }

    /** The state of a bundle or jar with this problem, or the given one if it is at fault. */
    static String stateOf(Kind problem, String atFault) {
        return switch (problem) {
            case WAITING -> "waiting";
            case DISABLED -> "disabled";
            case FAULTY, HUNG -> atFault;
        };
    }

    private Bundles.Info describe(Bundle bundle, Extensions extensions) {
        String state = "active";
        String problem =
                extensions.conflicts().stream()
                        .filter(conflict -> conflict.loser().bundleId() == bundle.getBundleId())
                        .map(Conflict::toString)
                        .collect(Collectors.joining(". "));
        try {
            check(bundle);
        } catch (BrokenBundleException e) {
            state = stateOf(e.kind(), "failed");
            problem = String.valueOf(e.getMessage());
        }
        return new Bundles.Info(
                String.valueOf(bundle.getSymbolicName()),
                bundle.getVersion().toString(),
                state,
                fileOf(bundle),
                extensions.from(bundle.getBundleId()).stream()
                        .flatMap(extension -> extension.provides().stream())
                        .sorted()
                        .toList(),
                problem);
    }

    private void check(Bundle bundle) throws BrokenBundleException {
        if (bundle.getState() == Bundle.ACTIVE) {
            components.check(bundle);
            return;
        }
        choices.requireEnabled(String.valueOf(bundle.getSymbolicName()));
        FrameworkWiring wiring =
                context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
        Optional<BundleRequirement> unmet =
                Stream.ofNullable(bundle.adapt(BundleRevision.class))
                        .flatMap(revision -> revision.getDeclaredRequirements(null).stream())
                        .filter(need -> !need.getDirectives().containsKey("resolution"))
                        .filter(need -> wiring.findProviders(need).isEmpty())
                        .findFirst();
        throw unmet.isPresent()
                ? Trial.unresolved("nothing provides " + unmet.get().getDirectives().get("filter"))
                : new BrokenBundleException("it did not start, or was stopped; see the log");
    }

    private static String fileOf(Bundle bundle) {
        String location =
                bundle.getLocation().replaceFirst("^reference:", "").replaceFirst("#\\d+$", "");
        return location.startsWith("file:") ? Path.of(URI.create(location)).toString() : location;
    }
}
