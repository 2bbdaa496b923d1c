package dev.plinth.webspace.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KilledSaveTest {
    private static final int SIZE = 2 << 20;

    @TempDir private Path folder;

    /** Does nothing but save, so that whenever it is killed, it is during a save. */
    static final class Saver {
        static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0]);
            for (int turn = 0; SafeFiles.replace(file, edition(turn), edition(turn + 1)); turn++) {
                System.out.println(turn);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 7, 12})
    void aProcessThatIsKilledWhileItSavesLeavesAWholeFile(int millis)
            throws IOException, InterruptedException {
        Path file = Files.write(folder.resolve("world.html"), edition(0));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process saver =
                new ProcessBuilder(
                                java,
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Saver.class.getName(),
                                file.toString())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
        try {
            assertThat(saver.inputReader().readLine()).isEqualTo("0");
            // A reader sees what a crash at that moment would leave.
            for (long end = System.nanoTime() + millis * 5_000_000L; System.nanoTime() < end; ) {
                assertWhole(file);
            }
        } finally {
            saver.destroyForcibly();
        }

        assertThat(saver.waitFor()).isEqualTo(128 + 9);
        assertWhole(file);
    }

    private static void assertWhole(Path file) throws IOException {
        byte[] left = Files.readAllBytes(file);
        assertThat(left.length).isEqualTo(SIZE);
        assertThat(Arrays.mismatch(left, edition(left[0]))).isEqualTo(-1);
    }

    private static byte[] edition(int turn) {
        byte[] bytes = new byte[SIZE];
        Arrays.fill(bytes, (byte) turn);
        return bytes;
    }
}
