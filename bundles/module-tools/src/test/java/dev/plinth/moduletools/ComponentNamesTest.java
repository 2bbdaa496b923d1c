package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class ComponentNamesTest {
    @Test
    void theSdksRuleGivesTheChosenIdForEveryIdAndLengthOfName() {
        // The SDK's own number for one of its components, which anchors the rule below.
        assertThat(Integer.toUnsignedLong(idOf("core-schema::Name"))).isEqualTo(3864921337L);

        for (int id = ComponentIds.FIRST; id <= ComponentIds.LAST; id++) {
            String name = ComponentNames.withId("N".repeat(id % 150), id);
            assertThat(name).matches("N{0,111}#[0-7]{16}");
            assertThat(idOf(name)).as(name).isEqualTo(id);
        }
    }

    private static int idOf(String name) {
        var crc = new CRC32();
        crc.update(Arrays.copyOf(name.getBytes(UTF_8), 128));
        return (int) crc.getValue() + 2048;
    }
}
