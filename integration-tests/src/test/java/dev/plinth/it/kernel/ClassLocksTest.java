package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Engine;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.lang.reflect.Field;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Felix leaves a lock behind only in a rare race, so the test leaves one as it would. */
final class ClassLocksTest {
    @Test
    void aSwapDropsAThreadThatLostTheRaceToDefineAClass() throws ReflectiveOperationException {
        try (var engine = TestEngine.headless()) {
            Class<?> defined = engine.service(Engine.class).getClass();
            Map<String, Thread> locks = locksOf(defined.getClassLoader());
            locks.put(defined.getName(), Thread.ofVirtual().unstarted(() -> {}));

            engine.dropIn("billboard.jar", Shipped.jar("dev.plinth.component.billboard"));
            engine.stepUntil(() -> !locks.containsKey(defined.getName()));

            assertThat(defined.getClassLoader().loadClass(defined.getName())).isSameAs(defined);
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Thread> locksOf(ClassLoader loader)
            throws ReflectiveOperationException {
        Field field = loader.getClass().getDeclaredField("m_classLocks");
        field.setAccessible(true);
        return (Map<String, Thread>) field.get(loader);
    }
}
