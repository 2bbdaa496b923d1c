package dev.plinth.component.meshrenderer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.render.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneShapesTest {
    private static final int LIMIT = SceneShapes.MAX_DIFFERENT;

    private final MeshCache cache = new MeshCache();
    private final List<String> warnings = new ArrayList<>();
    private final SceneShapes shapes = new SceneShapes(cache, warnings::add);

    @Test
    void equalShapesShareAMeshAcrossScenes() {
        Mesh mesh = shapes.assign(1, plane(1)).orElseThrow();

        assertThat(new SceneShapes(cache, warnings::add).assign(2, plane(1))).containsSame(mesh);
        assertThat(shapes.assign(3, plane(2)).orElseThrow()).isNotSameAs(mesh);
    }

    @Test
    void animatingOneEntitysUvsNeverReachesTheLimit() {
        for (int frame = 0; frame <= LIMIT; frame++) {
            assertThat(shapes.assign(1, plane(frame))).isPresent();
        }
    }

    @Test
    void aShapePastTheLimitIsRefusedWithOneWarningUntilAnotherGoes() {
        IntStream.range(0, LIMIT).forEach(entity -> shapes.assign(entity, plane(entity)));

        assertThat(shapes.assign(LIMIT, plane(-1))).isEmpty();
        assertThat(shapes.assign(LIMIT, plane(-2))).isEmpty();
        assertThat(shapes.assign(LIMIT, plane(0))).isPresent();
        assertThat(warnings).singleElement().asString().contains("8192");

        shapes.release(1);
        assertThat(shapes.assign(LIMIT, plane(-1))).isPresent();
    }

    private static Shape plane(float u) {
        return Quads.plane(List.of(u));
    }
}
