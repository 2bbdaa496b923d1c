package dev.plinth.kernel.settings;

import dev.plinth.api.engine.Settings;

/** What one scene may use; {@code assets} is for all scenes together. */
public record Limits(
        Limit tick,
        Limit start,
        Limit stall,
        Limit heap,
        Limit batch,
        Limit store,
        Limit colliders,
        Limit file,
        Limit images,
        Limit models,
        Limit sounds,
        Limit assets,
        Limit logLines) {
    public static Limits read(Settings settings) {
        return new Limits(
                Limit.read(settings, "script.tick-seconds", 10, "s"),
                Limit.read(settings, "script.start-seconds", 30, "s"),
                Limit.read(settings, "script.stall-seconds", 60, "s"),
                Limit.read(settings, "script.heap-mib", 256, "MiB"),
                Limit.read(settings, "crdt.batch-mib", 8, "MiB"),
                Limit.read(settings, "crdt.store-mib", 128, "MiB"),
                Limit.read(settings, "physics.colliders", 50_000, "colliders"),
                Limit.read(settings, "content.file-mib", 64, "MiB"),
                Limit.read(settings, "content.images-mib", 512, "MiB"),
                Limit.read(settings, "content.models-mib", 512, "MiB"),
                Limit.read(settings, "content.sounds-mib", 512, "MiB"),
                Limit.read(settings, "content.memory-mib", halfTheHeapMib(), "MiB"),
                Limit.read(settings, "script.log-lines", 500, "lines a second"));
    }

    private static double halfTheHeapMib() {
        return (double) (Runtime.getRuntime().maxMemory() >> 21);
    }
}
