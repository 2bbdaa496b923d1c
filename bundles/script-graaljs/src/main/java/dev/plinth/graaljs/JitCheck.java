package dev.plinth.graaljs;

import dev.plinth.api.engine.HealthCheck;
import dev.plinth.api.script.ScriptLimits;
import org.osgi.service.component.annotations.Component;

/** Runs a script on GraalJS, and tells whether it found its compiler. */
@Component
public final class JitCheck implements HealthCheck {
    @Override
    public String name() {
        return "jit";
    }

    @Override
    public String remedy() {
        return "Start Plinth with bin/plinth on JDK 25, and take any flag that turns JVMCI off out\n"
                + "of PLINTH_JAVA_OPTS and JAVA_TOOL_OPTIONS. Or use --script-engine v8.";
    }

    @Override
    public Finding examine() {
        var engine = new SharedEngine();
        try {
            engine.rehearse(new ScriptLimits(64 << 20));
            return engine.compiles()
                    ? Finding.ok("GraalJS has its compiler, on Java " + Runtime.version())
                    : new Finding(
                            "GraalJS has no compiler, so scenes are interpreted, which is slow",
                            remedy());
        } finally {
            engine.release();
        }
    }
}
