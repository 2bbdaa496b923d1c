package dev.plinth.webspace.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SavedWorldTest {
    @Test
    void aWorldThatAnEarlierReleaseSavedHasTheSameObjects() throws IOException {
        Path file =
                Path.of(
                        System.getProperty("plinth.root"),
                        "compatibility/formats/world/index.html");
        WorldDocument world = WorldDocument.parse(Files.readAllBytes(file), file.toUri());
        WorldObject label = world.objects().getFirst();
        var model = (Content.Voxels) world.objects().getLast().content();
        VoxelGrid grid = VoxelGrid.read(Files.readAllBytes(file.resolveSibling(model.src())));

        assertThat(world.warnings()).isEmpty();
        assertThat(world.settings().terrain()).isEqualTo(WorldSettings.Terrain.HILLS);
        assertThat(((Content.Text) label.content()).body().plain()).isEqualTo("Welcome");
        assertThat(label.placement().orElseThrow().position()).isEqualTo(new Vector3f(1, 2, 4));
        assertThat(grid.colorAt(new VoxelCell(3, 3, 3))).contains(new Rgba(255, 0, 0, 255));
    }
}
