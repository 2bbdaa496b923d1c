package dev.plinth.webspace.studio;

import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.webspace.show.OpenWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives the world that is open its editor, its file and its other players. */
@Component
public final class EditingSystem implements SpaceSystem, Receiver, LaunchOptions {
    private static final String READ_ONLY = "webspace.read-only";

    private final Services services;
    private final Settings settings;
    private volatile @Nullable Studio studio;

    @Activate
    public EditingSystem(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Override
    public void update(Space space, Frame frame) {
        // Nothing is said or heard until the import has ended.
        OpenWorld world = OpenWorld.in(space).filter(OpenWorld::imported).orElse(null);
        if (world == null) {
            return;
        }
        Studio open = studio;
        if (open == null || !open.world().equals(world)) {
            Studio opened = new Studio(world, services, settings, settings.flag(READ_ONLY, false));
            world.whenClosed(
                    () -> {
                        opened.close();
                        studio = opened.equals(studio) ? null : studio;
                    });
            studio = opened;
            open = opened;
        }
        open.update(frame);
    }

    @Override
    public void receive(Scene scene, Channel channel, PeerMessage message) {
        Studio open = studio;
        if (open != null && channel == Channel.BINARY) {
            open.receive(scene, message);
        }
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--read-only",
                        "",
                        READ_ONLY,
                        "Visits an HTML world without ever writing its file"));
    }

    @Override
    public void check(String command) {
        var _ = settings.flag(READ_ONLY, false);
    }
}
