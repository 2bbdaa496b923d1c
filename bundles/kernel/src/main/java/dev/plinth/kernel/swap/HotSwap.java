package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.session.KernelEngine;
import dev.plinth.kernel.settings.LayeredSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches the drop-in folders, and does every swap on one thread, one after another. */
public final class HotSwap implements Bundles, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HotSwap.class);
    private static final Duration POLL_PERIOD = Duration.ofMillis(100);

    private final Choices choices;
    private final Inventory inventory;
    private final Deadline deadline;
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
            KernelEngine engine,
            LayeredSettings settings) {
        choices = new Choices(context, registry, settings);
        inventory = new Inventory(context, registry, choices);
        this.queue = queue;
        deadline = new Deadline(settings);
        switchboard = new Switchboard(context, registry, queue, engine, deadline);
        dropIns = new DropIns(switchboard, choices);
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
            throw new IOException(Failures.unwrap(e));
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
    public void stopDisabled() {
        // A bad limit is refused now, and not in the middle of a swap.
        var _ = deadline.limit();
        for (String name : choices.disabled()) {
            Optional<String> refusal =
                    CompletableFuture.supplyAsync(() -> disable(name), thread).join();
            if (refusal.isPresent()) {
                throw new SettingsException(
                        "%s names %s, but %s".formatted(DISABLED, name, refusal.get()));
            }
        }
    }

    private Optional<String> disable(String name) {
        try {
            Optional<Bundle> bundle = switchboard.shipped(name);
            if (bundle.isPresent()) {
                switchboard.disable(bundle.get());
            }
            return Optional.empty();
        } catch (BrokenBundleException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public List<String> misspeltSettings() {
        return doubts(true);
    }

    @Override
    public List<String> unusedSettings() {
        return doubts(false);
    }

    private List<String> doubts(boolean closeToAKnownName) {
        return choices.doubts(dropIns.refused()).stream()
                .filter(doubt -> doubt.meant().isPresent() == closeToAKnownName)
                .map(Choices.Doubt::toString)
                .toList();
    }

    @Override
    public List<Info> list() {
        return Stream.concat(inventory.installed(), dropIns.refused().stream())
                .sorted(Comparator.comparing(Info::symbolicName))
                .toList();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
