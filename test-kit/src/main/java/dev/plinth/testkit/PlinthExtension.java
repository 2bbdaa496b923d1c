package dev.plinth.testkit;

import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.platform.commons.support.AnnotationSupport;

/** What {@link PlinthTest} does. JUnit's store closes the engine with the context that asked. */
final class PlinthExtension implements ParameterResolver, TestExecutionExceptionHandler {
    private static final Namespace NAMESPACE = Namespace.create(PlinthExtension.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestEngine.class;
    }

    @Override
    public TestEngine resolveParameter(ParameterContext parameter, ExtensionContext context) {
        PlinthTest options = optionsOf(context);
        return context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(options, PlinthExtension::start, TestEngine.class);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure)
            throws Throwable {
        TestEngine engine = context.getStore(NAMESPACE).get(optionsOf(context), TestEngine.class);
        if (engine != null) {
            failure.addSuppressed(new Logs(engine.report()));
        }
        throw failure;
    }

    private static PlinthTest optionsOf(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), PlinthTest.class)
                .orElseGet(() -> optionsOf(context.getParent().orElseThrow()));
    }

    private static TestEngine start(PlinthTest options) {
        var builder = TestEngine.builder().scriptEngine(options.scriptEngine());
        for (String setting : options.settings()) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("\"" + setting + "\" is not key=value");
            }
            builder.set(parts[0].strip(), parts[1].strip());
        }
        List.of(options.without()).forEach(builder::without);
        TestEngine engine = builder.start();
        try {
            List.of(options.modules()).forEach(engine::install);
            return engine;
        } catch (RuntimeException | Error e) {
            engine.close();
            throw e;
        }
    }

    /** Text to print beside a failure. */
    private static final class Logs extends Exception {
        private static final long serialVersionUID = 1;

        Logs(String text) {
            super("\n" + text, null, false, false);
        }
    }
}
