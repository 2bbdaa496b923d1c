package dev.plinth.hotreload;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.space.Space;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Polls scenes' folders. File events would be cheaper, but they do not cross the mounts of virtual
 * machines and containers, and on macOS the JDK only polls for them too, every two seconds.
 */
final class FolderWatcher extends Watcher {
    private static final Duration PERIOD = Duration.ofMillis(100);

    /** How long a change must have stood, since a save may take several writes. */
    private static final Duration SETTLING = Duration.ofMillis(30);

    /** Large folders are polled less often, so that it takes a fiftieth of a processor. */
    private static final int REST_PER_SCAN = 50;

    private static final Duration LONGEST_REST = Duration.ofSeconds(2);

    private final Services services;
    private final Workspaces workspaces;
    private final Map<WatchedScene, SceneFolder> folders = new HashMap<>();
    private Duration rest = PERIOD;
    private long lastScanNanos;

    FolderWatcher(Engine engine, Services services, Space space) {
        this.services = services;
        workspaces = new Workspaces(engine, space);
    }

    @Override
    void turn(List<WatchedScene> watched) throws InterruptedException {
        Thread.sleep(rest);
        folders.keySet().retainAll(watched);
        long start = System.nanoTime();
        var unsettled = new ArrayList<SceneFolder>();
        for (WatchedScene scene : watched) {
            SceneFolder folder =
                    folders.computeIfAbsent(scene, _ -> new SceneFolder(scene, services));
            if (folder.poll()) {
                unsettled.add(folder);
            }
        }
        long scanNanos = System.nanoTime() - start;
        // The shorter of two, since one scan may have been kept from the processor.
        long nanos = Math.min(scanNanos, lastScanNanos) * REST_PER_SCAN;
        lastScanNanos = scanNanos;
        rest = Duration.ofNanos(Math.clamp(nanos, PERIOD.toNanos(), LONGEST_REST.toNanos()));
        if (!unsettled.isEmpty()) {
            Thread.sleep(SETTLING);
            unsettled.forEach(SceneFolder::poll);
        }
        workspaces.poll();
    }
}
