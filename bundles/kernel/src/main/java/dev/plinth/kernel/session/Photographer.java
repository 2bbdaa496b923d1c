package dev.plinth.kernel.session;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.View;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.frame.FrameQueue;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;

/** Takes pictures of a view, once the textures in it have loaded. */
final class Photographer {
    private final View view;
    private final Screen screen;
    private final FrameQueue queue;
    private final AssetLoader assets;
    private boolean drawing;

    Photographer(View view, Screen screen, FrameQueue queue, AssetLoader assets) {
        this.view = view;
        this.screen = screen;
        this.queue = queue;
        this.assets = assets;
    }

    /** Whether the view is being read for a picture, which leaves the HUD out. */
    boolean drawing() {
        return drawing;
    }

    CompletionStage<Image> capture(Size size) {
        queue.hold();
        return queue.post(this::loadTextures)
                .thenCompose(AssetLoader::settled)
                // Avatars have dressed meanwhile, and their wearables have textures.
                .thenCompose(_ -> queue.post(this::loadTextures))
                .thenCompose(AssetLoader::settled)
                .thenCompose(_ -> queue.post(() -> draw(size)))
                .whenComplete((_, _) -> queue.release());
    }

    /** Returns the loader that has been asked for them. */
    private AssetLoader loadTextures() {
        view.forEachDrawable(
                (_, _, _, material) ->
                        material.textures().forEach(texture -> texture.image().value()));
        for (Layer layer : view.layers()) {
            layer.forEachLight(
                    (_, _, light) ->
                            Optional.ofNullable(light.mask())
                                    .ifPresent(mask -> mask.image().value()));
            layer.forEachDecoration(
                    (_, decoration) -> {
                        decoration.refresh();
                        decoration.textures().forEach(texture -> texture.image().value());
                    });
        }
        for (Sheet sheet : view.sheets()) {
            for (Quad quad : sheet.quads()) {
                if (quad.fill() instanceof Fill.Picture picture) {
                    var _ = picture.texture().image().value();
                }
            }
        }
        return assets;
    }

    private Image draw(Size size) {
        drawing = true;
        try {
            return screen.capture(view, size);
        } catch (RenderException e) {
            throw new CompletionException(e);
        } finally {
            drawing = false;
        }
    }
}
