package dev.plinth.component.nftshape;

import decentraland.common.Colors.Color3;
import decentraland.sdk.components.NftShape.PBNftShape;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Hangs the picture of each NftShape in its frame. */
@Component
public final class NftShapeSystem implements ComponentSystem {
    private static final ComponentType<PBNftShape> NFT_SHAPE =
            ComponentType.of(PBNftShape.getDefaultInstance());
    private static final String SERVICE = "nft.service";
    private static final String DEFAULT_SERVICE = "https://opensea.decentraland.org";
    private static final Color DEFAULT_BACKGROUND =
            Color.ofSrgb(0.6404918f, 0.611472f, 0.8584906f, 1);

    /** Its parts go into a URL's path, so they hold nothing that means something there. */
    private static final Pattern URN =
            Pattern.compile(
                    "(?i)urn:decentraland:([\\w-]{1,64}):[\\w-]{1,64}:(\\w{1,128}):(\\w{1,128})");

    private final Settings settings;
    private final Workshop workshop = new Workshop();

    @Activate
    public NftShapeSystem(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(NFT_SHAPE);
    }

    @Override
    public void attach(SceneWorld world) {
        Drawables drawables = world.drawables();
        world.observe(
                NFT_SHAPE,
                ComponentObserver.of(
                        (entity, shape) -> {
                            var exhibit =
                                    new Exhibit(
                                            workshop,
                                            shape.getStyle(),
                                            background(shape),
                                            picture(world, shape.getUrn()));
                            drawables.setDecoration(entity, exhibit.assembly());
                        },
                        drawables::clearDecoration));
    }

    private Optional<Texture> picture(SceneWorld world, String urn) {
        Matcher parts = URN.matcher(urn.strip());
        if (!parts.matches()) {
            world.scene()
                    .warn(
                            "The NftShape \""
                                    + urn
                                    + "\" stays empty: it is not urn:decentraland:CHAIN:STANDARD:CONTRACT:TOKEN");
            return Optional.empty();
        }
        String url =
                "%s/api/v2/chain/%s/contract/%s/nfts/%s"
                        .formatted(
                                settings.text(SERVICE)
                                        .orElse(DEFAULT_SERVICE)
                                        .strip()
                                        .replaceFirst("/$", ""),
                                parts.group(1).toLowerCase(Locale.ROOT),
                                parts.group(2),
                                parts.group(3));
        return Optional.of(
                new Texture(
                        world.assets().linkedImage(url, "/nft/image_url"),
                        Texture.Wrap.CLAMP,
                        Texture.Filter.TRILINEAR));
    }

    private static Color background(PBNftShape shape) {
        Color3 color = shape.getColor();
        return shape.hasColor()
                ? Color.ofSrgb(color.getR(), color.getG(), color.getB(), 1)
                : DEFAULT_BACKGROUND;
    }
}
