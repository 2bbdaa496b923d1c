package dev.plinth.kernel.swap;

import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.extension.Usage;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stops replaced bundles once their work in progress has ended, and lets go of their classes. */
final class Retirement {
    private static final Logger LOG = LoggerFactory.getLogger(Retirement.class);

    /** Longer than a script takes to end, which is the longest work that is sure to end. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private static final Duration LONGEST_HOLD = Duration.ofSeconds(30);

    private final BundleContext context;
    private final ExtensionRegistry registry;
    private final Deadline deadline;
    private final Map<Bundle, Leaver> leavers = new LinkedHashMap<>();

    private record Leaver(List<Usage> work, boolean mayReturn, long sinceNanos) {
        boolean mayGo() {
            long waited = System.nanoTime() - sinceNanos;
            return (waited > PATIENCE.toNanos() || work.stream().allMatch(Usage::idle))
                    && (waited > LONGEST_HOLD.toNanos() || work.stream().noneMatch(Usage::held));
        }
    }

    Retirement(BundleContext context, ExtensionRegistry registry, Deadline deadline) {
        this.deadline = deadline;
        this.context = context;
        this.registry = registry;
    }

    /** A bundle that may return, as a shipped one does, stays installed. */
    void begin(Bundle bundle, List<Usage> work, boolean mayReturn) {
        leavers.put(bundle, new Leaver(work, mayReturn, System.nanoTime()));
        finishIdle();
    }

    void finishIdle() {
        Map.copyOf(leavers)
                .forEach(
                        (bundle, leaver) -> {
                            if (leaver.mayGo()) {
                                leavers.remove(bundle);
                                finish(bundle, leaver.mayReturn());
                            }
                        });
    }

    /** For a shipped bundle that returns before it has left. */
    void cancel(Bundle bundle) {
        leavers.remove(bundle);
    }

    /** Any thread. */
    void finish(Bundle bundle, boolean mayReturn) {
        try {
            deadline.run("stop", () -> stop(bundle), () -> release(bundle, mayReturn));
            release(bundle, mayReturn);
        } catch (BrokenBundleException e) {
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("{} stays in memory: {}", bundle.getSymbolicName(), e.getMessage());
            }
        }
    }

    private static void stop(Bundle bundle) {
        try {
            bundle.stop();
        } catch (BundleException e) {
            LOG.warn(
                    "{} failed to stop: {}",
                    bundle.getSymbolicName(),
                    Faults.describe(Objects.requireNonNullElse(e.getCause(), e)));
        }
    }

    private void release(Bundle bundle, boolean mayReturn) {
        try {
            if (!mayReturn) {
                bundle.uninstall();
            }
            FelixLeaks.dropClassLocks(context.getBundles());
            // Only a refresh makes the framework drop a class loader.
            var refreshed = new CountDownLatch(1);
            FrameworkWiring framework =
                    context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
            framework.refreshBundles(List.of(bundle), _ -> refreshed.countDown());
            if (!refreshed.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.warn("The framework has not let go of {}", bundle.getSymbolicName());
            } else if (!mayReturn) {
                FelixLeaks.dropFromServiceRegistry(framework, bundle);
            }
        } catch (BundleException e) {
            LOG.warn("{} cannot be uninstalled: {}", bundle.getSymbolicName(), e.getMessage());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        registry.forget(bundle);
    }
}
