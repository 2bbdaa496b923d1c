package dev.plinth.component.nftshape;

import decentraland.common.Colors.Color3;
import decentraland.sdk.components.NftShape.PBNftShape;
import dev.plinth.api.asset.Nft;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Hangs the picture of each NftShape in its frame. */
@Component
public final class NftShapeSystem implements ComponentSystem {
    private static final ComponentType<PBNftShape> NFT_SHAPE =
            ComponentType.of(PBNftShape.getDefaultInstance());
    private static final Color DEFAULT_BACKGROUND =
            Color.ofSrgb(0.6404918f, 0.611472f, 0.8584906f, 1);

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
        Optional<Nft> nft = Nft.parse(urn);
        if (nft.isEmpty()) {
            world.scene()
                    .warn(
                            "The NftShape \""
                                    + urn
                                    + "\" stays empty: it is not urn:decentraland:CHAIN:STANDARD:CONTRACT:TOKEN");
        }
        return nft.map(token -> token.picture(world.assets(), settings));
    }

    private static Color background(PBNftShape shape) {
        Color3 color = shape.getColor();
        return shape.hasColor()
                ? Color.ofSrgb(color.getR(), color.getG(), color.getB(), 1)
                : DEFAULT_BACKGROUND;
    }
}
