package dev.plinth.component.realminfo;

import decentraland.sdk.components.RealmInfo.PBRealmInfo;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Tells a scene which realm it is in, and whether its room is joined: at its start, and on a
 * change.
 */
@Component
public final class RealmInfoSystem implements ComponentSystem {
    private static final ComponentType<PBRealmInfo> REALM_INFO =
            ComponentType.of(PBRealmInfo.getDefaultInstance());

    private final Services services;

    @Activate
    public RealmInfoSystem(@Reference Services services) {
        this.services = services;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(REALM_INFO);
    }

    @Override
    public void attach(SceneWorld world) {
        var teller = new Teller(world);
        teller.tell();
        world.on(Phase.REPLY, 0, _ -> teller.tell());
    }

    private final class Teller {
        private final SceneWorld world;
        private final Whereabouts whereabouts;
        private @Nullable Realm toldRealm;
        private boolean toldInRoom;

        Teller(SceneWorld world) {
            this.world = world;
            whereabouts = Whereabouts.of(world.scene().space());
        }

        void tell() {
            Scene scene = world.scene();
            Realm realm = whereabouts.realmOf(scene);
            boolean inRoom =
                    services.find(Comms.class).filter(comms -> comms.inRoom(scene)).isPresent();
            if (realm.equals(toldRealm) && inRoom == toldInRoom) {
                return;
            }
            toldRealm = realm;
            toldInRoom = inRoom;
            PBRealmInfo info = realm.info().toBuilder().setIsConnectedSceneRoom(inRoom).build();
            // A successor finds its predecessor's value, and the scene should hear no news.
            if (!world.get(REALM_INFO, Entities.ROOT).equals(Optional.of(info))) {
                world.put(REALM_INFO, Entities.ROOT, info);
            }
        }
    }
}
