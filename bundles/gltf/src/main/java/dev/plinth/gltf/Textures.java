package dev.plinth.gltf;

import com.google.protobuf.ByteString;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.render.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's textures. Their images stay encoded until they are drawn. */
final class Textures {
    static final String WEBP = "EXT_texture_webp";
    static final String KTX2 = "KHR_texture_basisu";

    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Document document;
    private final Map<Integer, Asset<Image>> images = new HashMap<>();

    Textures(Document document) {
        this.document = document;
    }

    @Nullable Texture of(@Nullable TextureInfo info) {
        if (info == null) {
            return null;
        }
        var texture = Checks.at(document.gltf.getTextures(), info.getIndex(), "texture");
        Integer source = texture.getSource();
        for (String extension : List.of(WEBP, KTX2)) {
            if (source == null && document.extension(texture, extension).has("source")) {
                source = document.extension(texture, extension).path("source").asInt();
            }
        }
        if (source == null) {
            return null;
        }
        Sampler sampler =
                texture.getSampler() == null
                        ? new Sampler()
                        : Checks.at(document.gltf.getSamplers(), texture.getSampler(), "sampler");
        return new Texture(
                images.computeIfAbsent(source, this::image),
                wrap(sampler.getWrapS()),
                wrap(sampler.getWrapT()),
                Checks.or(sampler.getMagFilter(), 0) == NEAREST
                        ? Texture.Filter.POINT
                        : Texture.Filter.TRILINEAR);
    }

    private static Texture.Wrap wrap(@Nullable Integer mode) {
        return switch (Checks.or(mode, 0)) {
            case CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    private Asset<Image> image(int index) {
        var image = Checks.at(document.gltf.getImages(), index, "image");
        String uri = image.getUri();
        String name =
                uri != null && !Document.isData(uri)
                        ? uri
                        : Checks.or(image.getName(), "number " + index);
        if (uri != null) {
            return document.companions.image(name, document.read(uri));
        }
        ByteString encoded = document.view(image.getBufferView());
        document.spend(encoded.size());
        // A copy, since a slice would keep the whole file in memory.
        return document.companions.image(name, ByteString.copyFrom(encoded.asReadOnlyByteBuffer()));
    }
}
