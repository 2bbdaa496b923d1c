package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.media.Samples;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class VideoTextureTest {
    @Test
    void aMaterialShowsEachPictureOfItsVideoUpright() throws IOException {
        try (var easel = new Easel("low")) {
            easel.engine.space().player().position().set(8, 0, 2);
            easel.show(
                    """
                    MeshRenderer.setPlane(it)
                    Material.setBasicMaterial(it, { texture: Material.Texture.Video({ videoPlayerEntity: it }) })
                    VideoPlayer.create(it, { src: '%s' })
                    """
                            .formatted(easel.serve("/film.mp4", Samples.all().get("film.mp4"))));

            for (Rgb colour : new Rgb[] {Rgb.RED, Rgb.GREEN, Rgb.BLUE}) {
                Canvas canvas = easel.after(0.5).photograph();
                assertThat(canvas.at(0, 0.3).distance(colour)).isLessThan(8);
                easel.after(0.5);
            }
            assertThat(easel.after(0.1).photograph().at(0, -0.3).distance(Rgb.of(0xb4b4b4)))
                    .isLessThan(4);

            easel.run("VideoPlayer.deleteFrom(it)");
            assertThat(easel.photograph().at(0, -0.3)).isEqualTo(Rgb.of(0xffffff));
        }
    }
}
