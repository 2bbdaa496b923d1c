package dev.plinth.hud;

import dev.plinth.api.asset.Nft;
import dev.plinth.api.engine.Services;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import java.net.URI;

/** A token's picture, and the way to its page. */
record NftDialog(Nft nft, Texture picture, Services services) implements Dialog {
    @Override
    public String title() {
        return "NFT";
    }

    @Override
    public Rect size() {
        return new Rect(0, 0, 380, 400);
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        Rect frame = area.inset(0, 0, 0, 2 * Theme.ROW + 2 * Theme.MARGIN);
        gui.fill(frame, Color.BLACK, Theme.GAP);
        gui.picture(frame, picture);
        var row = new Rect(area.x(), frame.bottom() + Theme.GAP, area.width(), 18);
        gui.label(row, "Token " + nft.token() + " on " + nft.chain(), Theme.BODY);
        gui.label(row.placed(0, row.height(), 1), nft.contract(), Theme.SMALL);
        if (gui.button(Gui.lastRow(area), "View on OpenSea", true)) {
            var page =
                    URI.create(
                            "https://opensea.io/assets/%s/%s/%s"
                                    .formatted(nft.chain(), nft.contract(), nft.token()));
            services.find(Desktop.class).ifPresent(desktop -> desktop.browse(page));
        }
        return true;
    }
}
