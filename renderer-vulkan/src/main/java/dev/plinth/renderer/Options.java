package dev.plinth.renderer;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.DiskCache;
import dev.plinth.renderer.scene.Quality;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The renderer's settings.
 *
 * @param quality the user may change it at any time; unset leaves it to the {@link Governor}
 * @param antialias unset leaves it to the quality
 * @param textureBudget in bytes
 */
record Options(
        boolean validate,
        Supplier<Optional<Quality>> quality,
        Optional<Boolean> antialias,
        boolean drawUnfocused,
        long textureBudget,
        Device.Limits limits,
        DiskCache cache) {
    static final String QUALITY = "renderer.quality";

    private static final String ANTIALIAS = "renderer.antialias";

    static Options of(Settings settings) {
        var _ = quality(settings);
        return new Options(
                settings.flag("renderer.validate", false),
                () -> quality(settings),
                settings.text(ANTIALIAS).map(_ -> settings.flag(ANTIALIAS, true)),
                settings.flag("renderer.draw-unfocused", false),
                bytes(settings.positive("renderer.texture-mib", 1024)),
                new Device.Limits(
                        bytes(settings.positive("renderer.memory-mib", Double.MAX_VALUE)),
                        (long) settings.positive("renderer.lose-device-after", Double.MAX_VALUE)),
                new DiskCache(settings.cacheFolder()));
    }

    static Optional<Quality> quality(Settings settings) {
        String name = settings.text(QUALITY).orElse("auto").strip();
        Optional<Quality> level =
                Arrays.stream(Quality.values())
                        .filter(quality -> quality.label().equalsIgnoreCase(name))
                        .findAny();
        if (level.isEmpty() && !name.equalsIgnoreCase("auto")) {
            throw new SettingsException(
                    "--quality, or the setting "
                            + QUALITY
                            + ", must be auto, low, medium, high or ultra, not \""
                            + name
                            + "\"");
        }
        return level;
    }

    private static long bytes(double mebibytes) {
        return (long) (mebibytes * (1 << 20));
    }
}
