package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.scene.SceneState;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.TestEngine;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HarnessTest {
    @Test
    void anEngineStepsASceneTakesADropInAndLeavesNothingBehind() throws Exception {
        Path home;
        try (var engine = TestEngine.headless()) {
            home = engine.home().getParent();
            var scene = engine.load("harness-counter");
            engine.stepUntil(() -> scene.log().contains("tick 2"));
            engine.step(2);
            assertThat(scene.log()).containsExactly("tick 1", "tick 2", "tick 3", "tick 4");

            engine.dropIn("greeter.jar", FixtureBundle.of("greeter", "1.0.0", Greeter.class));
            assertThat(engine.context().getServiceReferences(Supplier.class, "(fixture=greeter)"))
                    .hasSize(1);
            engine.takeOut("greeter.jar");
            assertThat(engine.context().getServiceReferences(Supplier.class, "(fixture=greeter)"))
                    .isEmpty();

            engine.unload(scene);
            assertThat(scene.state()).isEqualTo(SceneState.DISPOSED);
        }
        assertThat(home).doesNotExist();
    }

    @Test
    void anUnknownSceneIsNamed() {
        assertThatThrownBy(() -> Scenes.built("no-such-scene"))
                .hasMessageContaining("scenes/no-such-scene");
    }
}
