package dev.plinth.avatars.look;

import dev.plinth.api.quad.Assembly;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.util.List;
import java.util.Optional;

/** The meshes of a dressed avatar, before its colours are applied. */
public record Outfit(List<Piece> pieces) {
    public Outfit {
        pieces = List.copyOf(pieces);
    }

    /** A face's feature, if there is one, replaces the material's texture. */
    public record Piece(Mesh mesh, Material material, Tint tint, Optional<Feature> feature) {
        public Piece(Mesh mesh, Material material, Tint tint) {
            this(mesh, material, tint, Optional.empty());
        }
    }

    public List<Assembly.Piece> paint(Colors colors) {
        return pieces.stream()
                .map(
                        piece ->
                                new Assembly.Piece(
                                        piece.mesh(), paint(piece, colors.of(piece.tint()))))
                .toList();
    }

    private static Material paint(Piece piece, Color color) {
        Material material = piece.material();
        return piece.feature()
                .map(feature -> feature.paint(material, color))
                .orElseGet(
                        () ->
                                piece.tint() == Tint.NONE
                                        ? material
                                        : material.withBase(
                                                color.withAlpha(material.baseColor().a()),
                                                material.baseTexture()));
    }
}
