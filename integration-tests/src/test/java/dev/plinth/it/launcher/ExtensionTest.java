package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.physics.Physics;
import dev.plinth.testkit.PlinthTest;
import dev.plinth.testkit.TestEngine;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@PlinthTest(settings = "greeting = hello", without = "dev.plinth.physics-physx")
class ExtensionTest {
    private static TestEngine shared;
    private static Path homeOfOneTest;

    @BeforeAll
    static void share(TestEngine engine) {
        shared = engine;
    }

    @Test
    void aClassSharesTheEngineThatItsAnnotationDescribes(TestEngine engine) {
        assertThat(engine).isSameAs(shared);
        assertThat(engine.service(Settings.class).text("greeting")).contains("hello");
        assertThat(engine.service(Services.class).find(Physics.class)).isEmpty();
        assertThatThrownBy(() -> engine.install(Greeter.class))
                .hasMessageContaining("has no bundle manifest");
    }

    @Test
    @PlinthTest
    void aMethodsAnnotationGivesItAnEngineOfItsOwn(TestEngine engine) {
        homeOfOneTest = engine.home().getParent();
        assertThat(engine.service(Settings.class).text("greeting")).isEmpty();
    }

    @AfterAll
    static void thatEngineIsClosedWithItsTest() {
        if (homeOfOneTest != null) {
            assertThat(homeOfOneTest).doesNotExist();
        }
    }
}
