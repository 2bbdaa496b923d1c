package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Bundles;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.session.KernelEngine;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches the drop-in folders, and does every swap on one thread, one after another. */
public final class HotSwap implements Bundles, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HotSwap.class);
    private static final Duration POLL_PERIOD = Duration.ofMillis(100);

    private final BundleContext context;
    private final ExtensionRegistry registry;
    private final FrameQueue queue;
    private final Switchboard switchboard;
    private final DropIns dropIns;
    private final WatchedFolders folders = new WatchedFolders();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().name("hot swap").daemon().factory());
    private final AtomicBoolean polling = new AtomicBoolean();

    public HotSwap(
            BundleContext context,
            ExtensionRegistry registry,
            FrameQueue queue,
            KernelEngine engine) {
        this.context = context;
        this.registry = registry;
        this.queue = queue;
        switchboard = new Switchboard(context, registry, queue, engine);
        dropIns = new DropIns(switchboard);
    }

    @Override
    public void watch(Path folder) throws IOException {
        Path absolute = folder.toAbsolutePath().normalize();
        // Opened only to tell the caller why a folder cannot be listed.
        try (var _ = Files.newDirectoryStream(absolute)) {
            thread.execute(() -> folders.add(absolute));
        }
        try {
            queue.await(rescan());
        } catch (ExecutionException e) {
            throw new IOException(Faults.unwrap(e));
        }
        if (polling.compareAndSet(false, true)) {
            var _ =
                    thread.scheduleWithFixedDelay(
                            this::poll,
                            POLL_PERIOD.toMillis(),
                            POLL_PERIOD.toMillis(),
                            TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public CompletionStage<Void> rescan() {
        queue.holdForSwap();
        return CompletableFuture.runAsync(
                        () -> {
                            apply(folders.scan(false));
                            try {
                                switchboard.switchBetweenFrames(List.of(), List.of());
                            } catch (BrokenBundleException e) {
                                throw new CompletionException(e);
                            }
                        },
                        thread)
                .whenComplete((_, _) -> queue.releaseSwap());
    }

    private void poll() {
        try {
            apply(folders.scan(true));
        } catch (Throwable fault) {
            // Caught, because a periodic task that throws is never run again.
            if (!thread.isShutdown()) {
                LOG.error("A swap failed", fault);
            }
        }
    }

    private void apply(WatchedFolders.Changes changes) {
        switchboard.retireIdle();
        if (!changes.none()) {
            queue.holdForSwap();
            try {
                dropIns.apply(changes);
            } finally {
                queue.releaseSwap();
            }
        }
    }

    @Override
    public List<Info> list() {
        Extensions extensions = registry.current();
        Stream<Info> active =
                Arrays.stream(context.getBundles())
                        .filter(
                                bundle ->
                                        bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID
                                                && bundle.getState() == Bundle.ACTIVE
                                                && !registry.hides(bundle))
                        .map(
                                bundle ->
                                        new Info(
                                                bundle.getSymbolicName(),
                                                bundle.getVersion().toString(),
                                                "active",
                                                fileOf(bundle),
                                                extensions.from(bundle.getBundleId()).stream()
                                                        .flatMap(
                                                                extension ->
                                                                        extension
                                                                                .provides()
                                                                                .stream())
                                                        .sorted()
                                                        .toList(),
                                                ""));
        return Stream.concat(active, dropIns.refused().stream())
                .sorted(Comparator.comparing(Info::symbolicName))
                .toList();
    }

    private static String fileOf(Bundle bundle) {
        String location =
                bundle.getLocation().replaceFirst("^reference:", "").replaceFirst("#\\d+$", "");
        return location.startsWith("file:") ? Path.of(URI.create(location)).toString() : location;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
