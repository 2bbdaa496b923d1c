package dev.plinth.api.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LettersTest {
    /** The right values are Node's. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "ΟΔΟΣ.GLB|οδοσ.glb",
                "ΟΔΟΣ/Σ ΑΣ'|οδος/σ ας'",
                "ΣΣΣ|σσς",
                "İzmir|i\u0307zmir",
                "0xAB|0xab"
            })
    void lowerCaseIsJavaScripts(String text, String expected) {
        assertThat(Letters.lower(text)).isEqualTo(expected);
    }

    @Test
    void upperCaseMayLengthenText() {
        assertThat(Letters.upper("straße ﬁ")).isEqualTo("STRASSE FI");
    }

    /** String's own methods would outlast the suite's time limit. */
    @ParameterizedTest
    @ValueSource(strings = {"Σ", "Σ.", "İ", "ß", "ʰ"})
    void aLongRunOfOneLetterIsChangedLikeAShortOne(String letter) {
        int count = 100_000;
        String run = letter.repeat(count);

        assertThat(Letters.lower(run + "Σa").equals(Letters.lower(letter).repeat(count) + "σa"))
                .isTrue();
        assertThat(Letters.upper(run).equals(Letters.upper(letter).repeat(count))).isTrue();
    }
}
