package dev.plinth.api.world;

import decentraland.common.TextureOuterClass.TextureUnion;
import decentraland.sdk.components.Material.PBMaterial;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: reads the SDK's materials for components that embed one. Frame thread only. */
@ConsumerType
public interface MaterialReader {
    /** Applies the protocol's defaults, and finds textures among these assets. */
    Material read(PBMaterial material, Assets assets);

    /** Finds a texture among these assets; empty if the message names none. */
    Optional<Texture> texture(TextureUnion texture, Assets assets);
}
