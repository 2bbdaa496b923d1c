package dev.plinth.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.identity.GuestName;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuestFilesTest {
    private static final String SECRET =
            "4c0883a69102937d6231471b5dbb6204fe5129617082792ae468d01a3f362318";
    private static final String ADDRESS = "0x2c7536e3605d9c16a7a3d7b1898e529396a65c23";

    @TempDir Path folder;

    @Test
    void aGuestKeepsItsAddressHoweverItsNameIsTyped() throws IOException {
        var first = new GuestFiles(folder).open(new GuestName("Zoë Day")).profile();

        assertThat(new GuestFiles(folder).open(new GuestName("  ZOE\u0308 day ")).profile())
                .isEqualTo(first);
        assertThat(first.getDisplayName()).isEqualTo("Zoë Day");
        assertThat(address("Other")).isNotEqualTo(first.getUserId());
    }

    @Test
    void onlyItsOwnerCanReadAKeyEvenAfterACarelessCopy() throws IOException {
        address("a");
        assertThat(permissions()).isEqualTo("rw-------");

        Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-r--r--"));
        address("a");
        assertThat(permissions()).isEqualTo("rw-------");
    }

    @Test
    void racingCreatorsAllGetTheSameGuest() throws Exception {
        var together = new CyclicBarrier(8);
        Callable<String> open =
                () -> {
                    together.await();
                    return address("a");
                };
        var addresses = new HashSet<String>();
        try (var threads = Executors.newFixedThreadPool(8)) {
            for (Future<String> result : threads.invokeAll(Collections.nCopies(8, open))) {
                addresses.add(result.get());
            }
        }

        assertThat(addresses).containsExactly(address("a"));
        assertThat(folder.toFile().list()).containsExactly("guest-a.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void versionOneIsReadAsAnEditorSavesIt(String encoding) throws IOException {
        String text =
                "\uFEFF{\r\n\"version\": \"1\", \"name\": \" \",\r\n\"privateKey\": \" "
                        + SECRET.toUpperCase(Locale.ROOT)
                        + "\"}\r\n";
        Files.writeString(file(), text, Charset.forName(encoding));

        assertThat(address("a")).isEqualTo(ADDRESS);
        assertThat(new GuestFiles(folder).open(new GuestName("A")).profile().getDisplayName())
                .isEqualTo("A");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {"version": 1, "privateKey": xKEY}    | is not valid JSON
            {"privateKey": "KEY"}                 | has no "version"
            ''                                    | has no "version"
            {"version": 2, "privateKey": "KEY"}   | needs a newer Plinth
            {"version": 1, "privateKey": "KEY00"} | has no "privateKey"
            """)
    void anUnusableFileIsNamedKeptAndNeverQuoted(String template, String fault) throws IOException {
        String text = template.replace("KEY", SECRET);
        Files.writeString(file(), text);

        assertThatThrownBy(() -> address("a"))
                .hasMessageContainingAll(file().toString(), fault)
                .hasMessageNotContaining(SECRET.substring(0, 8))
                .hasNoCause();
        assertThat(file()).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "../a", "a\nb", "a name of far too many letters"})
    void aNameThatCannotBeAFileIsRefused(String name) {
        assertThatThrownBy(() -> address(name)).hasMessageContaining("takes 1 to 20 letters");
        assertThat(folder).isEmptyDirectory();
    }

    private String address(String name) throws IOException {
        return new GuestFiles(folder).open(new GuestName(name)).profile().getUserId();
    }

    private Path file() {
        return folder.resolve("guest-a.json");
    }

    private String permissions() throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file()));
    }
}
