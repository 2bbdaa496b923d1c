package dev.plinth.component.playeridentity;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** The remote players in one scene, each on one of the entities 32 to 255. */
final class Visitors {
    private static final int LAST_VERSION = 0xffff;

    /** How many players each number has had; each gets a version of their own. */
    private static final StateKey<int[]> USES =
            new StateKey<>(
                    "dev.plinth.component.player-identity.uses",
                    () -> new int[Entities.LAST_REMOTE_PLAYER + 1]);

    private final ComponentType<Transform> transformType = Transform.newType();
    private final Transform transform = new Transform();
    private final SceneWorld world;
    private final Set<Avatar> avatars;

    /** A server is told of everyone in its room, wherever they stand. */
    private final boolean hearsAll;

    private final Set<Parcel> land;
    private final Vector3dc origin;
    private final int[] uses;
    private final Map<Avatar, Visitor> present = new LinkedHashMap<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    /** Not free until the script has had their deletes, which a later version would erase. */
    private final List<Integer> vacated = new ArrayList<>();

    private record Visitor(int entity, Likeness likeness) {}

    Visitors(SceneWorld world, Crowd crowd) {
        this.world = world;
        avatars = crowd.avatars();
        SceneManifest manifest = world.scene().definition().manifest();
        hearsAll = manifest.portable() || world.scene().space().authoritative();
        land = Set.copyOf(manifest.parcels());
        origin = manifest.base().corner();
        uses = world.scene().kept(USES);
        for (int number = Entities.FIRST_REMOTE_PLAYER;
                number <= Entities.LAST_REMOTE_PLAYER;
                number++) {
            adopt(number);
        }
    }

    /** Takes over what this bundle's predecessor left in the store. */
    private void adopt(int number) {
        if (uses[number] == 0) {
            free.add(number);
            return;
        }
        int entity = latest(number);
        Optional<Avatar> holder =
                world.get(Likeness.IDENTITY, entity)
                        .flatMap(
                                identity ->
                                        avatars.stream()
                                                .filter(
                                                        avatar ->
                                                                avatar.profile()
                                                                        .address()
                                                                        .equals(
                                                                                identity
                                                                                        .getAddress()))
                                                .findFirst());
        holder.ifPresentOrElse(avatar -> seat(avatar, entity), () -> dismiss(entity));
    }

    void follow() {
        present.entrySet()
                .removeIf(
                        entry -> {
                            boolean gone =
                                    !avatars.contains(entry.getKey()) || !isHere(entry.getKey());
                            if (gone) {
                                dismiss(entry.getValue().entity());
                            }
                            return gone;
                        });
        for (Avatar avatar : avatars) {
            if (!free.isEmpty() && !present.containsKey(avatar) && isHere(avatar)) {
                int number = free.removeFirst();
                uses[number]++;
                seat(avatar, latest(number));
                avatar.emoting()
                        .playing()
                        .ifPresent(emote -> world.append(Likeness.EMOTES, latest(number), emote));
            }
        }
        present.forEach(this::show);
    }

    void replied() {
        free.addAll(vacated);
        vacated.clear();
    }

    private void show(Avatar avatar, Visitor visitor) {
        visitor.likeness().describe(avatar.profile());
        visitor.likeness().reportEmotes();
        Vector3dc at = avatar.pose().position();
        transform.position().set(at.x() - origin.x(), at.y() - origin.y(), at.z() - origin.z());
        transform.rotation().set(avatar.pose().rotation());
        world.put(transformType, visitor.entity(), transform);
    }

    private boolean isHere(Avatar avatar) {
        return hearsAll || land.contains(Parcel.under(avatar.pose().position()));
    }

    private void seat(Avatar avatar, int entity) {
        present.put(avatar, new Visitor(entity, new Likeness(world, entity, avatar.emoting())));
    }

    /**
     * Deletes components and not the entity, whose number older SDKs would then hand to the scene.
     */
    private void dismiss(int entity) {
        Stream.of(Likeness.IDENTITY, Likeness.BASE, Likeness.EQUIPPED, transformType)
                .forEach(type -> world.delete(type, entity));
        if (Entities.version(entity) < LAST_VERSION) {
            vacated.add(Entities.number(entity));
        }
    }

    private int latest(int number) {
        return Entities.of(number, uses[number] - 1);
    }
}
