package dev.plinth.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Each of the harness's checks can fail. */
class HarnessTest {
    private static final String SAMPLE = "size = 12; name = (box)";

    @Test
    void aStrayExceptionIsReportedWithTheLeastInput() {
        assertThatThrownBy(
                        () ->
                                Fuzz.text(SAMPLE)
                                        .check(text -> assertThat(text).doesNotContain("\0")))
                .hasMessageContaining("on 1 bytes: \\000");
    }

    @Test
    void aRefusalThatOnlyPassesAFaultOnIsAFault() {
        assertThatThrownBy(
                        () ->
                                Fuzz.text(SAMPLE)
                                        .refusal(IOException.class)
                                        .check(
                                                text -> {
                                                    if (text.contains("%")) {
                                                        throw new IOException(
                                                                new IllegalStateException());
                                                    }
                                                }))
                .hasMessageContaining("IllegalStateException");
    }

    @Test
    void memoryOutOfProportionIsAFault() {
        assertThatThrownBy(
                        () ->
                                Fuzz.text(SAMPLE)
                                        .mebibytes(1)
                                        .check(
                                                text ->
                                                        assertThat(
                                                                        new byte
                                                                                [text.contains(
                                                                                                "65535")
                                                                                        ? 2 << 20
                                                                                        : 1])
                                                                .isNotEmpty()))
                .hasMessageContaining("it allocated 2 MiB");
    }

    @Test
    void aParserThatRefusesNearlyEverythingIsNotTested() {
        var seen = new ArrayList<String>();
        assertThatThrownBy(
                        () ->
                                Fuzz.text(SAMPLE)
                                        .check(
                                                text ->
                                                        Fuzz.accepted(
                                                                Optional.of(text)
                                                                        .filter(
                                                                                _ ->
                                                                                        seen.add(
                                                                                                        text)
                                                                                                && seen
                                                                                                                .size()
                                                                                                        < 4))))
                .hasMessageContaining("which tests little");
    }

    @Test
    void aSeedGivesTheSameInputsAndSomeAreLong() {
        List<List<String>> runs = List.of(new ArrayList<>(), new ArrayList<>());
        runs.forEach(run -> Fuzz.text(SAMPLE).check(run::add));

        assertThat(runs.getFirst().equals(runs.getLast())).isTrue();
        assertThat(runs.getFirst().stream().map(String::length))
                .anyMatch(length -> length > Mutator.PUMPED_BYTES / 2);
    }
}
