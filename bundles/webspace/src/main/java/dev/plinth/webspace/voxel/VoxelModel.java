package dev.plinth.webspace.voxel;

import dev.plinth.api.model.Model;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.mesh.MeshBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A grid as it is drawn, in the object's own space. Immutable.
 *
 * @param surfaces one for each material that shows; none if the grid is empty
 * @param outline the surfaces pushed outwards and turned inside out, unless the file wants none
 */
public record VoxelModel(List<Model.Part> surfaces, Optional<Model.Part> outline) {
    private static final float USUAL_OUTLINE = 0.25f;

    /** The share of light that a corner loses for each full cell past the four under a plain. */
    private static final float CREASE = 0.16f;

    /**
     * Any thread.
     *
     * @throws IOException with a message for the user, if the grid is too intricate
     */
    public static VoxelModel of(VoxelGrid grid) throws IOException {
        var skin = new Skin(grid);
        var surfaces = new ArrayList<Model.Part>();
        skin.faces().stream()
                .collect(
                        Collectors.groupingBy(
                                face -> grid.palette().get(face.paint()).material(),
                                TreeMap::new,
                                Collectors.toList()))
                .forEach(
                        (index, faces) -> {
                            Block material = grid.blocks().get(index);
                            surfaces.add(
                                    new Model.Part(
                                            "",
                                            0,
                                            surface(grid, faces, material),
                                            material(material)));
                        });
        boolean outlined = !surfaces.isEmpty() && !grid.blocks().getFirst().is("shell", "none");
        return new VoxelModel(
                List.copyOf(surfaces),
                outlined ? Optional.of(outline(grid, skin)) : Optional.empty());
    }

    public Model model() {
        var root =
                new Model.Node(
                        "",
                        Model.NONE,
                        new Vector3f(),
                        new Quaternionf(),
                        new Vector3f(1),
                        Model.NONE,
                        List.of(),
                        Map.of());
        return new Model(
                List.of(root),
                Stream.concat(surfaces.stream(), outline.stream()).toList(),
                List.of(),
                List.of());
    }

    private static Mesh surface(VoxelGrid grid, List<Skin.Face> faces, Block material) {
        boolean smooth = material.is("lighting", "smooth") || material.is("lighting", "both");
        List<Color> colors = grid.palette().stream().map(paint -> paint.color().linear()).toList();
        Vector3f middle = new Vector3f(grid.middle());
        var mesh = new MeshBuilder();
        record Shared(int corner, int paint) {}
        var shared = new HashMap<Shared, Integer>();
        for (Skin.Face face : faces) {
            Function<Skin.Corner, Integer> vertex =
                    corner ->
                            mesh.vertex(
                                    place(corner.position, middle),
                                    mirrored(smooth ? corner.normal : Skin.unit(face.normal())),
                                    Materials.dimmed(
                                            colors.get(face.paint()),
                                            1 - CREASE * Math.max(0, corner.crowding - 4)));
            int[] around =
                    face.corners().stream()
                            .mapToInt(
                                    corner ->
                                            smooth
                                                    ? shared.computeIfAbsent(
                                                            new Shared(corner.index, face.paint()),
                                                            _ -> vertex.apply(corner))
                                                    : vertex.apply(corner))
                            .toArray();
            // Mirroring Z has turned the corners' order around.
            mesh.triangle(around[0], around[2], around[1]);
            mesh.triangle(around[0], around[3], around[2]);
        }
        return mesh.build();
    }

    private static Model.Part outline(VoxelGrid grid, Skin skin) {
        Block model = grid.blocks().getFirst();
        List<String> shell = model.words("shell");
        Rgba color =
                grid.palette().stream()
                        .filter(paint -> shell.indexOf(paint.id()) == 0)
                        .map(Paint::color)
                        .findFirst()
                        .orElse(Rgba.BLACK);
        float distance = model.number("shell", 1, USUAL_OUTLINE, 0, 8);
        Vector3f middle = new Vector3f(grid.middle());
        var mesh = new MeshBuilder();
        for (Skin.Corner corner : skin.corners()) {
            Vector3f pushed = new Vector3f(corner.position).fma(distance, corner.normal);
            mesh.vertex(place(pushed, middle), mirrored(corner.normal).negate(), Color.WHITE);
        }
        for (Skin.Face face : skin.faces()) {
            List<Skin.Corner> around = face.corners();
            mesh.triangle(around.get(0).index, around.get(1).index, around.get(2).index);
            mesh.triangle(around.get(0).index, around.get(2).index, around.get(3).index);
        }
        return new Model.Part(
                "outline",
                0,
                mesh.build(),
                Materials.unlit(color.linear()).withFinish(Material.Finish.SHADOWLESS));
    }

    private static Material material(Block block) {
        Color color = Color.WHITE.withAlpha(block.number("opacity", 0, 1, 0, 1));
        if (block.is("type", "basic")) {
            return Materials.unlit(color);
        }
        Optional<Rgba> glow =
                block.words("emissive").stream()
                        .limit(1)
                        .flatMap(word -> Rgba.parse(word).stream())
                        .findFirst();
        float strength =
                glow.isPresent()
                        ? block.number("emissive", 1, 1, 0, 10)
                        : block.number("emissive", 0, 0, 0, 10);
        return Materials.lit(
                color,
                block.number("roughness", 0, 1, 0, 1),
                block.number("metalness", 0, 0, 0, 1),
                Materials.dimmed(glow.orElse(Rgba.WHITE).linear(), strength));
    }

    private static Vector3f place(Vector3fc position, Vector3fc middle) {
        return mirrored(position.sub(middle, new Vector3f())).mul(VoxelGrid.METRES);
    }

    private static Vector3f mirrored(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), -vector.z());
    }
}
