package dev.plinth.component.nftshape;

import static dev.plinth.component.nftshape.Finishes.BLACK;
import static dev.plinth.component.nftshape.Finishes.BRONZE;
import static dev.plinth.component.nftshape.Finishes.GOLD;
import static dev.plinth.component.nftshape.Finishes.GREY;
import static dev.plinth.component.nftshape.Finishes.LINEN;
import static dev.plinth.component.nftshape.Finishes.OAK;
import static dev.plinth.component.nftshape.Finishes.RED;
import static dev.plinth.component.nftshape.Finishes.STEEL;
import static dev.plinth.component.nftshape.Finishes.WALNUT;
import static dev.plinth.component.nftshape.Finishes.WHITE;

import decentraland.sdk.components.NftShape.NftFrameType;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.render.Mesh;
import java.util.LinkedHashMap;
import java.util.List;

/** Builds each style of frame to fit a picture, and shares the result. Lengths are millimetres. */
final class Workshop {
    /** Half of a picture's longer side. */
    private static final int REACH = 250;

    /** How far in front of the entity's plane the picture and its backing lie. */
    private static final float PICTURE_HEIGHT = 12;

    private static final float BACKING_HEIGHT = 8;
    private static final int KEPT = 256;

    private final LinkedHashMap<Order, Parts> built = new LinkedHashMap<>();

    record Parts(Mesh picture, Mesh backing, List<Assembly.Piece> frame) {}

    private record Order(NftFrameType style, int halfWidth, int halfHeight) {}

    Parts parts(NftFrameType style, Size image) {
        int longer = Math.max(image.width(), image.height());
        var order =
                new Order(
                        style,
                        Math.ceilDiv(REACH * image.width(), longer),
                        Math.ceilDiv(REACH * image.height(), longer));
        Parts parts = built.computeIfAbsent(order, Workshop::build);
        if (built.size() > KEPT) {
            built.pollFirstEntry();
        }
        return parts;
    }

    private static Parts build(Order order) {
        var frame = new Joinery(order.halfWidth(), order.halfHeight());
        join(order.style(), frame);
        return new Parts(frame.sheet(PICTURE_HEIGHT), frame.sheet(BACKING_HEIGHT), frame.pieces());
    }

    /**
     * A moulding's numbers are pairs: the way out from the picture's edge, and the height there.
     */
    private static Joinery join(NftFrameType style, Joinery frame) {
        return switch (style) {
            case NFT_CLASSIC, UNRECOGNIZED ->
                    frame.moulding(GOLD, 0, 16, 8, 20)
                            .moulding(WALNUT, 8, 20, 22, 22, 36, 34, 48, 34);
            case NFT_BAROQUE_ORNAMENT ->
                    frame.moulding(BRONZE, 0, 18, 12, 26, 26, 18, 48, 26, 62, 42, 76, 30)
                            .studs(GOLD, 12, 26, 8, 20)
                            .studs(GOLD, 66, 36, 17, 48)
                            .corners(GOLD, 52, 36, 42);
            case NFT_DIAMOND_ORNAMENT ->
                    frame.moulding(BLACK, 0, 18, 6, 26, 52, 26, 58, 18)
                            .diamonds(STEEL, 29, 26, 21, 48);
            case NFT_MINIMAL_WIDE ->
                    frame.moulding(WHITE, 0, 14, 70, 14).moulding(BLACK, 70, 28, 82, 28);
            case NFT_MINIMAL_GREY -> frame.moulding(GREY, 0, 24, 20, 24);
            case NFT_BLOCKY ->
                    frame.moulding(GREY, 0, 20, 20, 20, 20, 38, 42, 38)
                            .moulding(BLACK, 42, 56, 66, 56);
            case NFT_GOLD_EDGES ->
                    frame.moulding(GOLD, 0, 24, 7, 24)
                            .moulding(BLACK, 7, 20, 42, 20)
                            .moulding(GOLD, 42, 28, 50, 28);
            case NFT_GOLD_CARVED ->
                    frame.moulding(GOLD, 0, 16, 8, 26, 16, 16, 40, 18, 48, 34, 58, 24)
                            .diamonds(GOLD, 28, 17, 13, 27);
            case NFT_GOLD_WIDE -> frame.moulding(GOLD, 0, 16, 16, 22, 64, 36, 80, 28);
            case NFT_GOLD_ROUNDED -> frame.rounded(GOLD, 44);
            case NFT_METAL_MEDIUM -> frame.moulding(STEEL, 0, 18, 6, 26, 30, 26, 36, 18);
            case NFT_METAL_WIDE ->
                    frame.moulding(STEEL, 0, 18, 8, 26, 60, 26, 68, 18).corners(STEEL, 34, 26, 10);
            case NFT_METAL_SLIM -> frame.moulding(STEEL, 0, 22, 3, 26, 9, 26, 12, 22);
            case NFT_METAL_ROUNDED -> frame.rounded(STEEL, 36);
            case NFT_PINS -> frame.corners(RED, -20, 20, 12);
            case NFT_MINIMAL_BLACK -> frame.moulding(BLACK, 0, 24, 20, 24);
            case NFT_MINIMAL_WHITE -> frame.moulding(WHITE, 0, 24, 20, 24);
            case NFT_TAPE -> frame.tape(LINEN, 15);
            case NFT_WOOD_SLIM -> frame.moulding(OAK, 0, 20, 4, 26, 18, 26, 22, 20);
            case NFT_WOOD_WIDE -> frame.moulding(OAK, 0, 16, 14, 26, 58, 30, 68, 22);
            case NFT_WOOD_TWIGS -> frame.twigs(WALNUT, 8, 13).twigs(OAK, 29, 9);
            case NFT_CANVAS -> frame.moulding(LINEN, 0, 12, 3, 9, 3, -20);
            case NFT_NONE -> frame;
        };
    }
}
