package dev.plinth.component.material;

import decentraland.common.TextureOuterClass;
import decentraland.common.TextureOuterClass.TextureUnion;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import org.jspecify.annotations.Nullable;

/** Turns the SDK's textures into the renderer's, with the protocol's defaults. */
final class Textures {
    private final Assets assets;

    Textures(Assets assets) {
        this.assets = assets;
    }

    /** Null unless it names a file, a URL, a video player or a player. */
    @Nullable Texture of(TextureUnion union) {
        if (union.hasAvatarTexture()) {
            TextureOuterClass.AvatarTexture avatar = union.getAvatarTexture();
            return new Texture(
                    assets.face(avatar.getUserId()),
                    wrap(avatar.hasWrapMode(), avatar.getWrapMode()),
                    filter(avatar.hasFilterMode(), avatar.getFilterMode()));
        }
        if (union.hasVideoTexture()) {
            TextureOuterClass.VideoTexture video = union.getVideoTexture();
            return new Texture(
                    assets.video(video.getVideoPlayerEntity()),
                    wrap(video.hasWrapMode(), video.getWrapMode()),
                    filter(video.hasFilterMode(), video.getFilterMode()));
        }
        TextureOuterClass.Texture texture = union.getTexture();
        if (texture.getSrc().isEmpty()) {
            return null;
        }
        return new Texture(
                assets.image(texture.getSrc()),
                wrap(texture.hasWrapMode(), texture.getWrapMode()),
                filter(texture.hasFilterMode(), texture.getFilterMode()));
    }

    static Material.UvTransform uvTransform(TextureUnion union) {
        TextureOuterClass.Texture texture = union.getTexture();
        return new Material.UvTransform(
                finite(texture.getOffset().getX(), 0),
                finite(texture.getOffset().getY(), 0),
                texture.hasTiling() ? finite(texture.getTiling().getX(), 1) : 1,
                texture.hasTiling() ? finite(texture.getTiling().getY(), 1) : 1);
    }

    // For an unset mode the generated getters answer the first, which is not the default.
    private static Texture.Wrap wrap(boolean given, TextureOuterClass.TextureWrapMode mode) {
        return switch (given ? mode : TextureOuterClass.TextureWrapMode.TWM_CLAMP) {
            case TWM_REPEAT -> Texture.Wrap.REPEAT;
            case TWM_MIRROR -> Texture.Wrap.MIRROR;
            case TWM_CLAMP, UNRECOGNIZED -> Texture.Wrap.CLAMP;
        };
    }

    private static Texture.Filter filter(boolean given, TextureOuterClass.TextureFilterMode mode) {
        return switch (given ? mode : TextureOuterClass.TextureFilterMode.TFM_BILINEAR) {
            case TFM_POINT -> Texture.Filter.POINT;
            case TFM_TRILINEAR -> Texture.Filter.TRILINEAR;
            case TFM_BILINEAR, UNRECOGNIZED -> Texture.Filter.BILINEAR;
        };
    }

    private static float finite(float value, float fallback) {
        return Float.isFinite(value) ? value : fallback;
    }
}
