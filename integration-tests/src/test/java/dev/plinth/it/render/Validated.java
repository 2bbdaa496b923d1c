package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.TestEngine;
import java.util.List;

/** Engines that draw under the validation layer. */
final class Validated {
    /** It starts sooner than the default, and drawing does not depend on the script engine. */
    static final String SCRIPT_ENGINE = "v8";

    private Validated() {}

    static TestEngine.Builder engine() {
        return TestEngine.builder().scriptEngine(SCRIPT_ENGINE).set("renderer.validate", true);
    }

    /** Closes an engine first, because the layer reports leaks only then. */
    static void closeInSilence(TestEngine engine) {
        engine.close();
        assertSilent(engine.processLog());
    }

    static void assertSilent(List<String> log) {
        assertThat(log)
                .anyMatch(line -> line.contains("validation layer is on"))
                .noneMatch(line -> line.contains("Vulkan validation:"));
    }
}
