package dev.plinth.renderer;

import dev.plinth.api.engine.Settings;
import java.util.Optional;

/**
 * The renderer's settings.
 *
 * @param antialias unset leaves it to the kind of device
 * @param textureBudget in bytes
 */
record Options(boolean validate, Optional<Boolean> antialias, long textureBudget) {
    private static final String ANTIALIAS = "renderer.antialias";

    static Options of(Settings settings) {
        return new Options(
                settings.flag("renderer.validate", false),
                settings.text(ANTIALIAS).map(_ -> settings.flag(ANTIALIAS, true)),
                (long) (settings.positive("renderer.texture-mib", 1024) * (1 << 20)));
    }
}
