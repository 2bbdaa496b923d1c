package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.HealthCheck;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Plinth;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.component.annotations.Component;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What {@code plinth doctor} says of a sick machine. {@code ArchiveTest} has a healthy one. */
class DoctorTest {
    @TempDir Path modules;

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
