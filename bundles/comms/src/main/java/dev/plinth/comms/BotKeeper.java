package dev.plinth.comms;

import dev.plinth.api.comms.Bots;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.World;
import dev.plinth.comms.RoomPlan.ByUser;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses the bots' rooms. They enter none on the internet that the user has not named. */
@Component
public final class BotKeeper implements Bots {
    private static final Logger LOG = LoggerFactory.getLogger(BotKeeper.class);
    private static final Realm NOWHERE = new Realm("LocalPreview", "", 0, "offline:offline", true);

    /** Where {@code plinth room} listens unless it is told otherwise. */
    private static final String LOCAL_ROOM = "ws-room:ws://127.0.0.1:7777/room";

    private final Services services;
    private final Settings settings;

    @Activate
    public BotKeeper(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Override
    public Squad release(int count, Optional<World> world, List<Parcel> land) {
        Logins logins =
                services.find(Logins.class)
                        .orElseThrow(() -> new SettingsException("bots need an identity bundle"));
        Realm realm = world.map(World::realm).orElse(NOWHERE);
        if (!Planner.hasComms(realm) && settings.text(CommsOptions.ADAPTER).isEmpty()) {
            settings.override(CommsOptions.ADAPTER, LOCAL_ROOM);
        }
        Optional<String> sceneId =
                world.flatMap(
                                found ->
                                        realm.preview()
                                                ? found.scenes().stream().findFirst()
                                                : found.arrival())
                        .map(SceneDefinition::id);
        var place =
                new Planner.Place(
                        realm,
                        sceneId.filter(_ -> realm.preview()),
                        Optional.empty(),
                        sceneId,
                        false,
                        Optional.empty());
        List<RoomPlan> plans =
                new Planner(settings, () -> true, _ -> {}, LOG::warn)
                        .plan(place).stream()
                                .filter(plan -> plan.author() instanceof ByUser || realm.local())
                                .toList();
        if (plans.isEmpty()) {
            throw new SettingsException(
                    "bots join only a local realm's room, or one that --comms or --pulse names");
        }
        return new BotSquad(services, logins, plans, List.copyOf(land)).start(count);
    }
}
