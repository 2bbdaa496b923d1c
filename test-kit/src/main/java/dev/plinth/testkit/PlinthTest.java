package dev.plinth.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives a running {@link TestEngine} to each parameter of that type, and closes it afterwards.
 *
 * <pre>{@code
 * @PlinthTest(modules = GreeterModule.class)
 * class GreeterTest {
 *     @Test
 *     void greets(TestEngine engine) {
 *         TestScene scene = engine.load("scene");
 *         engine.stepUntil(() -> scene.log().contains("Hello"));
 *     }
 * }
 * }</pre>
 *
 * <p>Each test has an engine of its own, which its {@code BeforeEach} methods share. If a {@code
 * BeforeAll} method or the constructor asks for one, the whole class shares that instead. A failure
 * carries the scenes' and the engine's logs. On a method, this annotation replaces the class's.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(PlinthExtension.class)
public @interface PlinthTest {
    /** A class of each bundle to {@linkplain TestEngine#install install}. */
    Class<?>[] modules() default {};

    /** {@code v8}, which starts sooner, or {@code graaljs}. */
    String scriptEngine() default TestEngine.DEFAULT_SCRIPT_ENGINE;

    /** Overrides of settings, each as {@code key=value}. */
    String[] settings() default {};

    /** The symbolic names of shipped bundles to leave out. */
    String[] without() default {};
}
