package dev.plinth.system.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.plinth.api.module.Rejection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotNameTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ".png",
                "../a.png",
                "a/../../b.png",
                "..\\a.png",
                "/tmp/a.png",
                "C:\\a.png",
                "a//b.png",
                ".git/a.png",
                "Node_Modules/a.png",
                "bin/index.js",
                "a.png/",
                "a\0.png",
                "a\n.png"
            })
    void refusesWhatIsNoPngInsideTheScene(String written) {
        assertThatThrownBy(() -> SnapshotName.of(written))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining("inside the scene");
    }

    @Test
    void takesWindowsSlashesSpacesAndCapitals() {
        assertEquals(
                "Shots/Café door.diff.png",
                SnapshotName.of(".\\Shots\\Café door.PNG").marked("diff").toString());
    }
}
