package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.HealthCheck;
import dev.plinth.api.engine.Services;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.component.annotations.Component;

/** What {@code plinth doctor} says of a healthy machine, and of a sick one. */
class DoctorTest {
    @TempDir Path modules;

    @Test
    void onAMachineThatCanRunTheTestsNoCheckFails() throws Exception {
        var details = new HashMap<String, String>();
        try (var engine = TestEngine.headless()) {
            engine.session().close();
            for (HealthCheck check : engine.service(Services.class).all(HealthCheck.class)) {
                // That one would open a window on the desktop of whoever runs the tests.
                if (!check.name().equals("display")) {
                    details.put(check.name(), check.examine().detail());
                }
            }
        }

        assertThat(details.get("bundles")).matches("\\d+ are active");
        assertThat(details.get("jit")).startsWith("GraalJS has its compiler");
        assertThat(details.get("vulkan")).contains("drew a picture");
        assertThat(details.get("audio")).contains("output device");
        assertThat(details.get("webrtc")).endsWith("writes an offer");
    }

    @Test
    void aMissingDriverAndACrashFailAndAMissingDisplayWarnsEachWithItsRemedy() throws IOException {
        Files.write(modules.resolve("crash.jar"), FixtureBundle.of("crash", "1", Crash.class));
        String noDriver = modules.resolve("absent.json").toString();

        Plinth.Result result =
                Plinth.run(
                        Map.of("VK_DRIVER_FILES", noDriver, "VK_ICD_FILENAMES", noDriver),
                        "doctor",
                        "vulkan",
                        "display",
                        "crash",
                        "--modules",
                        modules);

        assertThat(result.out().replaceAll("\\s+", " "))
                .as(result.err())
                .containsSubsequence(
                        "failed vulkan No Vulkan 1.3 driver was found",
                        "To mend it: Install or update",
                        "warning display There is no display",
                        "To mend it: Start Plinth from a desktop session",
                        "failed crash It crashed",
                        "crash-crash.log",
                        "To mend it: Buy another.");
        assertThat(result.exit()).isEqualTo(1);
    }

    /** Jumps to an address that holds no code, as a broken driver may. */
    @Component
    public static final class Crash implements HealthCheck {
        @Override
        public String name() {
            return "crash";
        }

        @Override
        public String remedy() {
            return "Buy another.";
        }

        @Override
        public Finding examine() {
            try {
                Linker.nativeLinker()
                        .downcallHandle(MemorySegment.ofAddress(8), FunctionDescriptor.ofVoid())
                        .invokeExact();
            } catch (Throwable e) {
                throw new AssertionError(e);
            }
            return Finding.ok("It lived");
        }
    }
}
