package dev.plinth.kernel.swap;

import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;

/**
 * Starts a bundle out of sight and builds all of it, since ACTIVE alone does not mean that it
 * works.
 */
final class Trial {
    private static final Pattern MISSING_PACKAGE =
            Pattern.compile("osgi\\.wiring\\.package=([\\w.]+)\\)(?:\\(version>=([\\w.]+)\\))?");

    private final Components components;
    private final ExtensionRegistry registry;

    Trial(BundleContext context, ExtensionRegistry registry) {
        components = new Components(context);
        this.registry = registry;
    }

    /** Takes a bundle that the registry hides. */
    void run(Bundle bundle) throws BrokenBundleException {
        try {
            bundle.start();
        } catch (BundleException e) {
            throw explain(e);
        }
        BrokenBundleException unfit = null;
        try {
            registry.prepare(bundle);
        } catch (BrokenBundleException e) {
            unfit = e;
        }
        // First, because only Declarative Services knows why a component could not be built.
        components.check(bundle);
        if (unfit != null) {
            throw unfit;
        }
    }

    private static BrokenBundleException explain(BundleException failure) {
        return failure.getType() == BundleException.RESOLVE_ERROR
                ? unresolved(String.valueOf(failure.getMessage()))
                : new BrokenBundleException(
                        "it failed to start: "
                                + Faults.describe(
                                        Objects.requireNonNullElse(failure.getCause(), failure)));
    }

    /** Puts text that quotes an unmet requirement's filter into plain words, where it can. */
    static BrokenBundleException unresolved(String message) {
        Matcher missing = MISSING_PACKAGE.matcher(message);
        return new BrokenBundleException(
                Kind.WAITING,
                "it does not resolve: "
                        + (missing.find()
                                ? "nothing exports the package "
                                        + missing.group(1)
                                        + (missing.group(2) == null
                                                ? ""
                                                : " in a version that fits " + missing.group(2))
                                : message));
    }
}
