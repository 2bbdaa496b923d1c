package dev.plinth.host.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DotEnvTest {
    private static final String FILE =
            """
            # A comment
            PLAIN=one two
            export SPACED = value # why
            URL=https://example.org/?a=b#top
            DOUBLE="a # b\\nc"
            SINGLE='a\\n'
            LINES="first
            NOT_A_NAME=second"
            EMPTY=
            not an assignment
            NAME=Zoë\
            """;

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true"})
    void aFileReadsTheSameHoweverItWasSaved(boolean mark, boolean crlf) throws IOException {
        String text = (mark ? "\uFEFFFIRST=1\n" : "FIRST=1\n") + FILE;
        Path file =
                Files.writeString(folder.resolve(".env"), crlf ? text.replace("\n", "\r\n") : text);

        assertThat(DotEnv.read(file))
                .isEqualTo(
                        Map.of(
                                "FIRST",
                                "1",
                                "PLAIN",
                                "one two",
                                "SPACED",
                                "value",
                                "URL",
                                "https://example.org/?a=b#top",
                                "DOUBLE",
                                "a # b\nc",
                                "SINGLE",
                                "a\\n",
                                "LINES",
                                "first\nNOT_A_NAME=second",
                                "EMPTY",
                                "",
                                "NAME",
                                "Zoë"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
    void anotherEncodingIsNamedAsTheCause(Charset encoding) throws IOException {
        Path file = Files.write(folder.resolve(".env"), FILE.getBytes(encoding));

        assertThatThrownBy(() -> DotEnv.read(file)).hasMessage("it is not saved as UTF-8");
    }

    @Test
    void quotesMayStandInsideQuotesButMustBeClosed() throws IOException {
        Path file =
                Files.writeString(
                        folder.resolve(".env"),
                        "A=\"say \\\"hi\\\" x\"\nB=\"{\"a\":\"b\"}\" # JSON\nC=\"C:\\dir\\\"\n");
        assertThat(DotEnv.read(file))
                .isEqualTo(Map.of("A", "say \"hi\" x", "B", "{\"a\":\"b\"}", "C", "C:\\dir\\"));

        Files.writeString(file, "OPEN=\"secret\nNEXT=\"two\"\n");
        assertThatThrownBy(() -> DotEnv.read(file))
                .hasMessage("the value of OPEN does not end with the quote that it starts with");
    }

    @FuzzTest
    void anyFileGivesPlainNamesOrAMessage() {
        Fuzz.bytes(FILE.getBytes(StandardCharsets.UTF_8))
                .refusal(IOException.class)
                .rounds(400)
                .check(
                        bytes ->
                                assertThat(
                                                DotEnv.read(
                                                                Files.write(
                                                                        folder.resolve(".env"),
                                                                        bytes))
                                                        .keySet())
                                        .allMatch(name -> name.matches("[\\w.-]+")));
    }
}
