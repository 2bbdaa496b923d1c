package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Failures;
import dev.plinth.api.render.RenderException;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.extension.Usage;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.session.KernelEngine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts one bundle in another's place. If the newcomer is unfit, nothing has changed. */
final class Switchboard {
    private static final Logger LOG = LoggerFactory.getLogger(Switchboard.class);

    private final BundleContext context;
    private final ExtensionRegistry registry;
    private final FrameQueue queue;
    private final KernelEngine engine;
    private final Deadline deadline;
    private final Trial trial;
    private final Retirement retirement;
    private final Set<Bundle> dropped = new HashSet<>();
    private long copies;

    Switchboard(
            BundleContext context,
            ExtensionRegistry registry,
            FrameQueue queue,
            KernelEngine engine,
            Deadline deadline) {
        this.context = context;
        this.registry = registry;
        this.queue = queue;
        this.engine = engine;
        this.deadline = deadline;
        trial = new Trial(context, registry);
        retirement = new Retirement(context, registry, deadline);
    }

    /** The bundle of this name that came with the installation, whether or not it runs. */
    Optional<Bundle> shipped(String symbolicName) {
        return Arrays.stream(context.getBundles())
                .filter(
                        bundle ->
                                symbolicName.equals(bundle.getSymbolicName())
                                        && !dropped.contains(bundle))
                .findFirst();
    }

    /** Installs a copy of the jar, so that the file may change under the running bundle. */
    Bundle install(Path jar, @Nullable Bundle predecessor) throws BrokenBundleException {
        requireReplaceable(predecessor);
        Bundle bundle;
        try (InputStream content = Files.newInputStream(jar)) {
            bundle = context.installBundle(jar.toUri() + "#" + ++copies, content);
        } catch (IOException | BundleException e) {
            throw new BrokenBundleException("it cannot be installed: " + e.getMessage());
        }
        dropped.removeIf(former -> former.getState() == Bundle.UNINSTALLED);
        dropped.add(bundle);
        replace(predecessor, bundle);
        return bundle;
    }

    /** Either side may be absent. */
    void replace(@Nullable Bundle predecessor, @Nullable Bundle successor)
            throws BrokenBundleException {
        requireReplaceable(predecessor);
        List<Usage> work =
                predecessor == null
                        ? List.of()
                        : registry.current().from(predecessor.getBundleId()).stream()
                                .map(Extension::usage)
                                .toList();
        Runnable releaseCalls = predecessor == null ? () -> {} : registry.holdCalls(predecessor);
        boolean mayReturn = !dropped.contains(successor);
        try {
            if (successor != null) {
                retirement.cancel(successor);
                registry.hide(successor);
                deadline.run(
                        "start",
                        () -> trial.run(successor),
                        () -> retirement.finish(successor, mayReturn));
            }
            switchBetweenFrames(
                    predecessor == null ? List.of() : List.of(predecessor),
                    successor == null ? List.of() : List.of(successor));
        } catch (BrokenBundleException e) {
            // Stopping a bundle that is still starting would wait for it.
            if (successor != null && e.kind() != Kind.HUNG) {
                retirement.finish(successor, mayReturn);
            }
            throw e;
        } finally {
            releaseCalls.run();
        }
        if (successor != null) {
            LOG.info("swapped {} {}", successor.getSymbolicName(), successor.getVersion());
        }
        if (predecessor != null) {
            if (successor == null) {
                LOG.info("removed {}", predecessor.getSymbolicName());
            }
            retirement.begin(predecessor, work, !dropped.contains(predecessor));
        }
    }

    /** Stops a shipped bundle, which no session may have used. */
    void disable(Bundle bundle) throws BrokenBundleException {
        if (JarIdentity.needsRestart(bundle)) {
            throw new BrokenBundleException("Plinth cannot run without it");
        }
        Optional<Bundle> user = userOf(bundle);
        if (user.isPresent()) {
            throw new BrokenBundleException(user.get().getSymbolicName() + " needs it");
        }
        // Not hidden first, so that the registry hears of each service that goes.
        retirement.finish(bundle, true);
    }

    private static Optional<Bundle> userOf(Bundle bundle) {
        return Stream.ofNullable(bundle.adapt(BundleWiring.class))
                .flatMap(resolved -> resolved.getProvidedWires(null).stream())
                .map(wire -> wire.getRequirer().getBundle())
                .filter(requirer -> !requirer.equals(bundle))
                .findFirst();
    }

    private static void requireReplaceable(@Nullable Bundle bundle) throws BrokenBundleException {
        if (bundle == null) {
            return;
        }
        if (JarIdentity.needsRestart(bundle)) {
            throw restartNeeded(bundle.getSymbolicName());
        }
        Optional<Bundle> user = userOf(bundle);
        if (user.isPresent()) {
            throw new BrokenBundleException(
                    "restart needed: "
                            + user.get().getSymbolicName()
                            + " uses the classes of "
                            + bundle.getSymbolicName());
        }
    }

    static BrokenBundleException restartNeeded(String symbolicName) {
        return new BrokenBundleException(
                "restart needed: "
                        + symbolicName
                        + " cannot be swapped. Put it in the installation's bundles folder, and start Plinth again");
    }

    /**
     * With both lists empty, this only lets the session catch up with services published by hand.
     */
    void switchBetweenFrames(List<Bundle> leaving, List<Bundle> arriving)
            throws BrokenBundleException {
        try {
            Optional<String> problem =
                    queue.await(
                            queue.postSwap(
                                    () -> {
                                        Optional<String> refusal = exchange(leaving, arriving);
                                        if (refusal.isPresent()) {
                                            exchange(arriving, leaving)
                                                    .ifPresent(
                                                            cause ->
                                                                    LOG.error(
                                                                            "The former renderer cannot return: {}",
                                                                            cause));
                                        }
                                        return refusal;
                                    }));
            if (problem.isPresent()) {
                throw new BrokenBundleException(problem.get());
            }
        } catch (ExecutionException e) {
            throw new BrokenBundleException(Faults.describe(Failures.unwrap(e)));
        }
    }

    private Optional<String> exchange(List<Bundle> leaving, List<Bundle> arriving) {
        registry.exchange(leaving, arriving);
        try {
            engine.adopt();
            return Optional.empty();
        } catch (RenderException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    void retireIdle() {
        retirement.finishIdle();
    }
}
