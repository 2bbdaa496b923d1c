package dev.plinth.avatars;

import decentraland.sdk.components.AvatarModifierArea.AvatarModifierType;
import decentraland.sdk.components.AvatarModifierArea.PBAvatarModifierArea;
import decentraland.sdk.components.AvatarNametag.PBAvatarNametag;
import decentraland.sdk.components.PlayerIdentityData.PBPlayerIdentityData;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.text.Letters;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** AvatarModifierArea and AvatarNametag: how one scene wants avatars shown. */
final class Directions implements Runnable {
    static final ComponentType<PBAvatarModifierArea> AREA =
            ComponentType.of(PBAvatarModifierArea.getDefaultInstance());
    static final ComponentType<PBAvatarNametag> NAMETAG =
            ComponentType.of(PBAvatarNametag.getDefaultInstance());

    private static final ComponentType<PBPlayerIdentityData> IDENTITY =
            ComponentType.of(PBPlayerIdentityData.getDefaultInstance());

    private final SceneWorld world;
    private final Troupe troupe;
    private final Npcs npcs;
    private final SceneManifest manifest;
    private final Map<Integer, Area> areas = new LinkedHashMap<>();
    private final ComponentView<PBAvatarNametag> nametags;
    private final Set<Actor> hidden = new HashSet<>();
    private final Set<Actor> nameless = new HashSet<>();
    private final Map<Actor, PBAvatarNametag> plates = new HashMap<>();

    private record Area(Vector3dc size, Set<String> spared, List<AvatarModifierType> modifiers) {
        static Area of(PBAvatarModifierArea area) {
            return new Area(
                    new Vector3d(
                            area.getArea().getX(), area.getArea().getY(), area.getArea().getZ()),
                    area.getExcludeIdsList().stream()
                            .map(id -> Letters.lower(id.strip()))
                            .collect(Collectors.toSet()),
                    area.getModifiersList().stream().distinct().toList());
        }
    }

    Directions(SceneWorld world, Troupe troupe, Npcs npcs) {
        this.world = world;
        this.troupe = troupe;
        this.npcs = npcs;
        manifest = world.scene().definition().manifest();
        world.observe(
                AREA,
                ComponentObserver.of(
                        (entity, area) -> areas.put(entity, Area.of(area)), areas::remove));
        world.allowOnPlayers(NAMETAG);
        nametags = world.view(NAMETAG);
    }

    void update() {
        hidden.clear();
        nameless.clear();
        plates.clear();
        if (!areas.isEmpty()) {
            troupe.players()
                    .filter(player -> manifest.covers(player.pose().position()))
                    .forEach(this::modify);
        }
        for (int i = 0; i < nametags.size(); i++) {
            PBAvatarNametag plate = nametags.value(i);
            bearer(nametags.entity(i)).ifPresent(actor -> plates.put(actor, plate));
        }
    }

    private void modify(Actor player) {
        Vector3d feet = player.pose().position().sub(manifest.base().corner(), new Vector3d());
        var middle = new Vector3f();
        var offset = new Vector3d();
        areas.forEach(
                (entity, area) -> {
                    feet.sub(world.transforms().matrix(entity).getTranslation(middle), offset);
                    if (!area.spared().contains(player.address())
                            && Geometry.Capsule.AVATAR.touches(
                                    offset, area.size(), world.transforms().rotation(entity))) {
                        if (area.modifiers().contains(AvatarModifierType.AMT_HIDE_AVATARS)) {
                            hidden.add(player);
                        }
                        if (area.modifiers().contains(AvatarModifierType.AMT_HIDE_NAMETAGS)) {
                            nameless.add(player);
                        }
                    }
                });
    }

    private Optional<Actor> bearer(int entity) {
        if (entity == Entities.PLAYER) {
            return Optional.of(troupe.local).filter(_ -> world.hasPlayer());
        }
        return Entities.number(entity) < Entities.FIRST_SCENE_NUMBER
                ? world.get(IDENTITY, entity)
                        .flatMap(identity -> troupe.player(identity.getAddress()))
                : npcs.on(entity);
    }

    /** Marks the actors. A scene that has stopped would never let go of them, so it has no say. */
    @Override
    public void run() {
        if (world.scene().state() == SceneState.RUNNING) {
            hidden.forEach(actor -> actor.hidden = true);
            nameless.forEach(actor -> actor.nameless = true);
            plates.forEach((actor, plate) -> actor.plate = plate);
        }
    }
}
