package dev.plinth.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SystemSceneTest {
    @Test
    void parametersAreJoinedOrRepeatedAndMayBeEscaped() {
        assertThat(SystemScene.parameters(List.of("a=1&b=x%26y+z", "c=", "a=2")))
                .isEqualTo(Map.of("a", "2", "b", "x&y+z", "c", ""));
    }

    @Test
    void aUrlKeepsItsQueryAsItIsWritten() {
        String url = "http://127.0.0.1:1/scene-state?sceneId=b64-a%2Bb&token=t";

        assertThat(SystemScene.parameters(List.of("a=1&server_view=" + url)))
                .isEqualTo(Map.of("a", "1", "server_view", url));
        assertThat(SystemScene.parameters(List.of("server_view=http://127.0.0.1:1&token=t")))
                .isEqualTo(Map.of("server_view", "http://127.0.0.1:1", "token", "t"));
    }

    @Test
    void aParameterNeedsAKeyAndAValue() {
        assertThatThrownBy(() -> SystemScene.parameters(List.of("local")))
                .hasMessage("--params takes KEY=VALUE, not \"local\"");
        assertThatThrownBy(() -> SystemScene.parameters(List.of("a=100%")))
                .hasMessageContaining("%25");
    }
}
