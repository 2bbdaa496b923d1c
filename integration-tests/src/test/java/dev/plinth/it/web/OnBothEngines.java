package dev.plinth.it.web;

import dev.plinth.testkit.TestEngine;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a class's tests once for each script engine, on one probe and with small limits. */
@ParameterizedClass
@ValueSource(strings = {"graaljs", "v8"})
abstract class OnBothEngines {
    static TestEngine engine;
    static Probe probe;

    @Parameter String scriptEngine;

    @BeforeParameterizedClassInvocation
    static void startEngine(String scriptEngine) {
        engine =
                Probe.start(
                        TestEngine.builder()
                                .scriptEngine(scriptEngine)
                                .set("network.body-mib", 1)
                                .set("network.message-mib", 1)
                                .set("network.requests", 4)
                                .set("network.sockets", 2));
        probe = Probe.preview(engine);
    }

    @AfterParameterizedClassInvocation
    static void closeEngine() {
        engine.close();
    }
}
