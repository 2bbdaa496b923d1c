package dev.plinth.component.lightsource;

import decentraland.common.Colors.Color3;
import decentraland.common.TextureOuterClass;
import decentraland.sdk.components.LightSource.PBLightSource;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Light;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Makes entities give the light that their LightSource describes. */
@Component
public final class LightSourceSystem implements ComponentSystem {
    private static final ComponentType<PBLightSource> LIGHT_SOURCE =
            ComponentType.of(PBLightSource.getDefaultInstance());

    private static final float DEFAULT_CANDELAS = 16_000;
    private static final float DEFAULT_INNER_DEGREES = 21.8f;
    private static final float DEFAULT_OUTER_DEGREES = 30;

    /** What shows a white surface as white from 1 m, as in the Unity explorer. */
    private static final float CANDELAS_FOR_WHITE = 2000;

    // Far past any use, and small enough for a shader's floats.
    private static final float MOST_CANDELAS = 1e12f;
    private static final float LONGEST_RANGE = 1e4f;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(LIGHT_SOURCE);
    }

    @Override
    public void attach(SceneWorld world) {
        Drawables drawables = world.drawables();
        world.observe(
                LIGHT_SOURCE,
                ComponentObserver.of(
                        (entity, value) ->
                                lightOf(value, world.assets())
                                        .ifPresentOrElse(
                                                light -> drawables.setLight(entity, light),
                                                () -> drawables.clearLight(entity)),
                        drawables::clearLight));
    }

    /** Empty if it gives none. */
    private static Optional<Light> lightOf(PBLightSource value, Assets assets) {
        float candelas =
                Math.min(
                        number(value.hasIntensity(), value.getIntensity(), DEFAULT_CANDELAS),
                        MOST_CANDELAS);
        float range = Math.min(number(value.hasRange(), value.getRange(), -1), LONGEST_RANGE);
        if ((value.hasActive() && !value.getActive()) || candelas <= 0 || range == 0) {
            return Optional.empty();
        }
        Color3 srgb = value.getColor();
        Color tint =
                value.hasColor()
                        ? Color.ofSrgb(srgb.getR(), srgb.getG(), srgb.getB(), 1)
                        : Color.WHITE;
        float strength = candelas / CANDELAS_FOR_WHITE;
        return Optional.of(
                new Light(
                        new Color(tint.r() * strength, tint.g() * strength, tint.b() * strength, 1),
                        range < 0 ? (float) Math.pow(candelas, 0.25) : range,
                        value.hasSpot() ? coneOf(value.getSpot()) : null,
                        value.getShadow(),
                        maskOf(value.getShadowMaskTexture().getTexture(), assets)));
    }

    private static Light.Cone coneOf(PBLightSource.Spot spot) {
        float outer =
                Math.clamp(
                        number(spot.hasOuterAngle(), spot.getOuterAngle(), DEFAULT_OUTER_DEGREES),
                        1,
                        179);
        float inner =
                Math.clamp(
                        number(spot.hasInnerAngle(), spot.getInnerAngle(), DEFAULT_INNER_DEGREES),
                        0,
                        outer);
        return new Light.Cone((float) Math.toRadians(inner), (float) Math.toRadians(outer));
    }

    private static @Nullable Texture maskOf(TextureOuterClass.Texture texture, Assets assets) {
        boolean sharp =
                texture.hasFilterMode()
                        && texture.getFilterMode() == TextureOuterClass.TextureFilterMode.TFM_POINT;
        return texture.getSrc().isBlank()
                ? null
                : new Texture(
                        assets.image(texture.getSrc()),
                        Texture.Wrap.CLAMP,
                        sharp ? Texture.Filter.POINT : Texture.Filter.TRILINEAR);
    }

    private static float number(boolean given, float value, float fallback) {
        return given && !Float.isNaN(value) ? value : fallback;
    }
}
