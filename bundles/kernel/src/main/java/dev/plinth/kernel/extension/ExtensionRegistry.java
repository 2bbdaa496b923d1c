package dev.plinth.kernel.extension;

import dev.plinth.api.engine.Services;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceEvent;
import org.osgi.framework.ServiceListener;
import org.osgi.framework.ServiceReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows the kernel-api services in the framework. A bundle can run while hidden, which is how a
 * successor is tried before it takes over, and how a predecessor finishes its work. Thread-safe.
 */
public final class ExtensionRegistry implements Services, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ExtensionRegistry.class);
    private static final String FILTER = "(objectClass=dev.plinth.api.*)";

    private final BundleContext context;
    private final ServiceListener listener = this::follow;
    private final Set<ServiceReference<?>> registered = ConcurrentHashMap.newKeySet();
    private final Map<ServiceReference<?>, List<Extension<?>>> obtained = new ConcurrentHashMap<>();
    private final Set<Bundle> hidden = ConcurrentHashMap.newKeySet();
    private final Map<String, CompletableFuture<Void>> swapping = new ConcurrentHashMap<>();
    private final AtomicLong changes = new AtomicLong(1);
    private volatile long changesSeen;
    private volatile Extensions current = Extensions.NONE;
    private boolean rebuilding;

    public ExtensionRegistry(BundleContext context) throws InvalidSyntaxException {
        this.context = context;
        context.addServiceListener(listener, FILTER);
        ServiceReference<?>[] present = context.getServiceReferences((String) null, FILTER);
        if (present != null) {
            Collections.addAll(registered, present);
        }
    }

    private void follow(ServiceEvent event) {
        ServiceReference<?> reference = event.getServiceReference();
        if (event.getType() == ServiceEvent.UNREGISTERING) {
            registered.remove(reference);
            obtained.remove(reference);
        } else {
            registered.add(reference);
        }
        if (!hidden.contains(reference.getBundle())) {
            changes.incrementAndGet();
        }
    }

    /** The same object for as long as nothing changes. */
    public Extensions current() {
        return changesSeen == changes.get() ? current : rebuild();
    }

    private synchronized Extensions rebuild() {
        long change = changes.get();
        // A service that is being built may itself ask for services.
        if (rebuilding || changesSeen == change) {
            return current;
        }
        rebuilding = true;
        try {
            var visible = new ArrayList<Extension<?>>();
            for (ServiceReference<?> reference : registered) {
                Bundle bundle = reference.getBundle();
                if (bundle != null && !hidden.contains(bundle)) {
                    visible.addAll(obtainOrReport(reference, bundle));
                }
            }
            List<Conflict> known = current.conflicts();
            current = new Extensions(visible);
            for (Conflict conflict : current.conflicts()) {
                // Whoever embeds the engine outranks bundles on purpose.
                if (!known.contains(conflict)
                        && conflict.winner().bundleId() != Constants.SYSTEM_BUNDLE_ID) {
                    LOG.warn("{}", conflict);
                }
            }
            changesSeen = change;
            return current;
        } finally {
            rebuilding = false;
        }
    }

    private List<Extension<?>> obtainOrReport(ServiceReference<?> reference, Bundle bundle) {
        try {
            return obtain(reference, bundle);
        } catch (BrokenBundleException e) {
            LOG.error("{}: {}", bundle.getSymbolicName(), e.getMessage());
            return remember(reference, List.of());
        }
    }

    private List<Extension<?>> obtain(ServiceReference<?> reference, Bundle bundle)
            throws BrokenBundleException {
        List<Extension<?>> known = obtained.get(reference);
        return known != null
                ? known
                : remember(reference, Obtained.from(context, reference, bundle));
    }

    private List<Extension<?>> remember(
            ServiceReference<?> reference, List<Extension<?>> extensions) {
        obtained.put(reference, extensions);
        if (!registered.contains(reference)) {
            obtained.remove(reference);
        }
        return extensions;
    }

    /** Keeps a bundle's services out of use. Call it before the bundle starts. */
    public void hide(Bundle bundle) {
        hidden.add(bundle);
    }

    public boolean hides(Bundle bundle) {
        return hidden.contains(bundle);
    }

    /** Builds each service of a hidden bundle, so that showing it cannot fail. */
    public void prepare(Bundle bundle) throws BrokenBundleException {
        for (ServiceReference<?> reference : registered) {
            if (bundle.equals(reference.getBundle())) {
                obtain(reference, bundle);
            }
        }
    }

    /** Hides some bundles and shows others. Nobody sees a state in between. */
    public synchronized void exchange(List<Bundle> leaving, List<Bundle> arriving) {
        hidden.addAll(leaving);
        hidden.removeAll(arriving);
        changes.incrementAndGet();
        rebuild();
    }

    /** Forgets a hidden bundle that has stopped. */
    public void forget(Bundle bundle) {
        hidden.remove(bundle);
    }

    /** Makes calls to a bundle's modules wait, until the returned action runs. */
    public Runnable holdCalls(Bundle bundle) {
        var over = new CompletableFuture<Void>();
        for (Extension<?> extension : current().from(bundle.getBundleId())) {
            if (extension.service() instanceof ExportedModule module) {
                swapping.put(module.name(), over);
            }
        }
        return () -> {
            swapping.values().removeIf(over::equals);
            over.complete(null);
        };
    }

    /** If a module is being swapped, a stage that completes when that is over. */
    public Optional<CompletionStage<Void>> swapOf(String module) {
        return Optional.ofNullable(swapping.get(module));
    }

    @Override
    public <T> Optional<T> find(Class<T> type) {
        List<Extension<T>> providers = current().of(type);
        return providers.isEmpty() ? Optional.empty() : Optional.of(providers.getFirst().service());
    }

    @Override
    public <T> List<T> all(Class<T> type) {
        return current().of(type).stream().map(Extension::service).toList();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two bundles' providers may be equal.
    public <T> Runnable hold(Class<T> type, T provider) {
        return current().of(type).stream()
                .filter(extension -> extension.service() == provider)
                .findFirst()
                .map(extension -> extension.usage().hold())
                .orElse(() -> {});
    }

    @Override
    public void close() {
        context.removeServiceListener(listener);
    }
}
