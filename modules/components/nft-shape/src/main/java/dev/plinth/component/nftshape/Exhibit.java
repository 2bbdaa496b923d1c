package dev.plinth.component.nftshape;

import decentraland.sdk.components.NftShape.NftFrameType;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One framed picture, which is an empty square until its image has loaded and given it a shape. */
final class Exhibit {
    private static final Optional<Size> NOT_LOADED = Optional.empty();

    private final Workshop workshop;
    private final NftFrameType style;
    private final Color background;
    private final Optional<Texture> picture;
    private Optional<Size> size = NOT_LOADED;
    private List<Assembly.Piece> pieces = List.of();

    Exhibit(Workshop workshop, NftFrameType style, Color background, Optional<Texture> picture) {
        this.workshop = workshop;
        this.style = style;
        this.background = background;
        this.picture = picture;
    }

    Assembly assembly() {
        return new Assembly(picture.stream().toList(), this::pieces);
    }

    private List<Assembly.Piece> pieces() {
        Optional<Size> now = picture.flatMap(texture -> texture.image().value()).map(Image::size);
        if (pieces.isEmpty() || !now.equals(size)) {
            size = now;
            Workshop.Parts parts = workshop.parts(style, now.orElse(new Size(1, 1)));
            var all = new ArrayList<>(parts.frame());
            // With no frame, a picture's clear pixels show what lies behind it.
            if (style != NftFrameType.NFT_NONE || now.isEmpty()) {
                all.add(new Assembly.Piece(parts.backing(), Finishes.unlit(background, null)));
            }
            if (now.isPresent()) {
                all.add(
                        new Assembly.Piece(
                                parts.picture(),
                                Finishes.unlit(Color.WHITE, picture.orElseThrow())));
            }
            pieces = List.copyOf(all);
        }
        return pieces;
    }
}
