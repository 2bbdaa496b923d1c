package dev.plinth.assembly;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredJarsTest {
    @TempDir Path folder;

    @Test
    void aCopyHoldsTheSameEntriesInOrderWithoutCompression() throws IOException {
        Path jar = jar(1, "META-INF/MANIFEST.MF", "b/B.class", "a/é.txt");

        Path copy = new StoredJars(folder.resolve("stored")).of(jar);

        assertThat(copy).hasFileName("a.jar");
        assertThat(storedEntries(copy))
                .containsExactly("META-INF/MANIFEST.MF", "b/B.class", "a/é.txt");
    }

    @Test
    void aJarThatHasChangedIsCopiedAgainEvenIfItIsOlder() throws IOException {
        var stored = new StoredJars(folder.resolve("stored"));
        stored.of(jar(2, "New.class"));

        assertThat(storedEntries(stored.of(jar(1, "Old.class")))).containsExactly("Old.class");
    }

    private Path jar(int second, String... names) throws IOException {
        Path jar = folder.resolve("a.jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(contentsOf(name));
            }
        }
        return Files.setLastModifiedTime(jar, FileTime.fromMillis(second * 1000L));
    }

    private static List<String> storedEntries(Path jar) throws IOException {
        var names = new ArrayList<String>();
        try (var in = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                assertThat(entry.getMethod()).isEqualTo(ZipEntry.STORED);
                assertThat(in.readAllBytes()).isEqualTo(contentsOf(entry.getName()));
                names.add(entry.getName());
            }
        }
        return names;
    }

    private static byte[] contentsOf(String name) {
        return name.repeat(100).getBytes(UTF_8);
    }
}
