package dev.plinth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import picocli.CommandLine.TypeConversionException;

class InputFileFuzzTest {
    @FuzzTest
    void aFileGivesFiniteStepsOrOneShortLine() {
        Fuzz.text(
                        "plinth-input 1\nwait 0.5 # a while\nlook 8,1.5,-2\njog 8, 12.5\npress jump+primary\n",
                        "plinth-input 1\r\nclick 1,2,3\ntap 640,360\nhold forward+jump 1/30\nview first\ntype a\\n# b\n")
                .refusal(TypeConversionException.class)
                .check(
                        text -> {
                            try {
                                assertThat(
                                                InputFile.parse("walk.txt", text).steps().stream()
                                                        .filter(
                                                                step ->
                                                                        !(step
                                                                                instanceof
                                                                                Step.Type))
                                                        .map(Step::toString))
                                        .noneMatch(
                                                step ->
                                                        step.contains("NaN")
                                                                || step.contains("Inf"));
                            } catch (TypeConversionException e) {
                                assertThat(e).hasMessageMatching("walk.txt\\P{Cc}{1,600}");
                                throw e;
                            }
                        });
    }
}
