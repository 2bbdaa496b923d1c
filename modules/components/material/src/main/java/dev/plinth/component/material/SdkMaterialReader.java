package dev.plinth.component.material;

import decentraland.common.TextureOuterClass.TextureUnion;
import decentraland.sdk.components.Material.PBMaterial;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.MaterialReader;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Lets other bundles read a material as the Material component does. */
@Component
public final class SdkMaterialReader implements MaterialReader {
    @Override
    public Material read(PBMaterial material, Assets assets) {
        return new Materials(new Textures(assets)).of(material);
    }

    @Override
    public Optional<Texture> texture(TextureUnion texture, Assets assets) {
        return Optional.ofNullable(new Textures(assets).of(texture));
    }
}
