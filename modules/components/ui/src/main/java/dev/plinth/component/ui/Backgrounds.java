package dev.plinth.component.ui;

import decentraland.sdk.components.UiBackground.PBUiBackground;
import dev.plinth.api.engine.Services;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.MaterialReader;
import dev.plinth.api.world.SceneWorld;
import java.util.Optional;

/** Finds the textures of UiBackgrounds, which are named as a material's are. */
final class Backgrounds {
    private final Services services;
    private final SceneWorld world;

    Backgrounds(Services services, SceneWorld world) {
        this.services = services;
        this.world = world;
    }

    Background of(PBUiBackground value) {
        return new Background(value, value.hasTexture() ? texture(value).orElse(null) : null);
    }

    private Optional<Texture> texture(PBUiBackground value) {
        return services.find(MaterialReader.class)
                .flatMap(reader -> reader.texture(value.getTexture(), world.assets()));
    }
}
