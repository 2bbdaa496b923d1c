package dev.plinth.realm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskCacheTest {
    private static final int FILE_BYTES = 1000;
    private static final int LIMIT = 20 * FILE_BYTES;

    @TempDir Path parent;

    @Test
    void aCacheOfVersion1StillServes(@TempDir Path cache) throws IOException {
        Path sample =
                Path.of(
                        System.getProperty("plinth.root"),
                        "compatibility/formats/home-1/cache/content-v1");
        Path copy = Files.createDirectory(cache.resolve("content-v1"));
        try (Stream<Path> files = Files.list(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        Cid cid =
                Cid.parse("bafkreiebki47j4kvlr756sfhpreptja7dnixe7fj7sdxm4relpikikeds4")
                        .orElseThrow();

        assertThat(new DiskCache(cache, 1000).read(cid, 1000))
                .contains(ByteString.copyFromUtf8("A scene's file\n"));
    }

    @Test
    void aFileLiesUnderItsDigestInAFolderThatNamesTheLayoutsVersion() {
        var content = ByteString.copyFromUtf8("abc");

        open().write(cidOf(content), content);

        assertThat(
                        parent.resolve(
                                "content-v1/ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"))
                .hasContent("abc");
        assertThat(open().read(cidOf(content), 3)).contains(content);
        assertThat(open().read(cidOf(content), 2)).as("past the reader's limit").isEmpty();
    }

    @Test
    void aFileThatAPowerCutLeftShortIsDeletedAndNotServed() throws IOException {
        write(open(), 1);
        Files.write(pathOf(1), content(1).substring(0, 10).toByteArray());

        assertThat(holds(open(), 1)).isFalse();
        assertThat(pathOf(1)).doesNotExist();
    }

    @Test
    void theFilesThatWereUsedLongestAgoMakeRoom() throws IOException {
        DiskCache cache = open();
        for (int i = 0; i < 20; i++) {
            write(cache, i);
            age(pathOf(i), Duration.ofHours(100 - i));
        }
        assertThat(holds(cache, 0)).isTrue();

        write(cache, 20);

        assertThat(IntStream.rangeClosed(0, 20).filter(i -> !holds(cache, i)))
                .containsExactly(1, 2, 3);
    }

    @Test
    void aLowerLimitTakesEffectAtTheFirstWriteAndALargerFileIsNotKept() throws IOException {
        DiskCache roomy = open();
        IntStream.range(0, 20).forEach(i -> write(roomy, i));

        write(new DiskCache(parent, 5 * FILE_BYTES), 20);
        write(new DiskCache(parent, FILE_BYTES - 1), 21);

        assertThat(files()).hasSize(4).doesNotContain(pathOf(21));
    }

    @Test
    void whatAKilledWriterLeftGoesAndWhatALiveOneIsWritingStays() throws IOException {
        Path folder = Files.createDirectories(parent.resolve(DiskCache.FOLDER));
        Path live = Files.writeString(folder.resolve("1.part"), "half");
        age(Files.writeString(folder.resolve("2.part"), "half"), Duration.ofHours(1));

        write(open(), 1);

        assertThat(files()).containsExactlyInAnyOrder(live, pathOf(1));
    }

    @Test
    void cachesThatShareAFolderServeOnlyRightBytesAndOvershootByATenthEachAtMost()
            throws IOException {
        int caches = 4;
        List<Integer> hits =
                IntStream.range(0, caches)
                        .boxed()
                        .gather(Gatherers.mapConcurrent(caches, this::churn))
                        .toList();

        assertThat(hits).allMatch(count -> count > 0);
        assertThat(files().size() * FILE_BYTES).isBetween(1, LIMIT + caches * LIMIT / 10);
    }

    @Test
    void aFolderThatCannotBeMadeOnlyKeepsNothing() throws IOException {
        Files.writeString(parent.resolve(DiskCache.FOLDER), "in the way");

        write(open(), 1);

        assertThat(holds(open(), 1)).isFalse();
        assertThat(parent.resolve(DiskCache.FOLDER)).hasContent("in the way");
    }

    /** Returns how many reads found their file. */
    private int churn(int seed) {
        DiskCache cache = open();
        int hits = 0;
        for (int number : new Random(seed).ints(300, 0, 60).toArray()) {
            if (holds(cache, number)) {
                hits++;
            } else {
                write(cache, number);
            }
        }
        return hits;
    }

    private DiskCache open() {
        return new DiskCache(parent, LIMIT);
    }

    private static void write(DiskCache cache, int number) {
        cache.write(cidOf(content(number)), content(number));
    }

    private static boolean holds(DiskCache cache, int number) {
        var found = cache.read(cidOf(content(number)), FILE_BYTES);
        found.ifPresent(bytes -> assertThat(bytes).isEqualTo(content(number)));
        return found.isPresent();
    }

    private Path pathOf(int number) {
        return parent.resolve(DiskCache.FOLDER).resolve(cidOf(content(number)).fileName());
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(parent.resolve(DiskCache.FOLDER))) {
            return files.toList();
        }
    }

    private static void age(Path file, Duration by) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(by)));
    }

    private static ByteString content(int number) {
        byte[] bytes = new byte[FILE_BYTES];
        new Random(number).nextBytes(bytes);
        return ByteString.copyFrom(bytes);
    }

    private static Cid cidOf(ByteString content) {
        return new Cid(Sha256.of(content).bytes(), false);
    }
}
