package dev.plinth.webspace.source;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SpawnPoint;
import dev.plinth.api.space.Pose;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.terrain.Relief;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The scene that a document becomes. Its origin is the document's, and the world's. */
public final class Land {
    /** Metres from the origin at which a walker comes out on the other side. */
    public static final int REACH = 128;

    /** How far from the camera there is ground. The haze hides its rim. */
    public static final int SIGHT = 144;

    private static final String PREFIX = "webspace-";
    private static final int LOOK_AHEAD = 10;
    private static final int NOON = 13 * 60 * 60;
    private static final Parcel ORIGIN = new Parcel(0, 0);

    private Land() {}

    public static boolean isOne(SceneDefinition scene) {
        return !scene.manifest().scripted() && scene.id().startsWith(PREFIX);
    }

    /**
     * The realm's URL is the document's own, so the scene says where to read it again.
     *
     * @param local whether it may reach this machine and its network
     */
    static SceneDefinition of(WorldDocument document, boolean local) {
        URI location = document.address().location();
        String id = PREFIX + document.address().hubId();
        Placement arrival = arrival(document.settings());
        Vector3d feet = new Vector3d(arrival.position());
        Vector3d faced =
                arrival.rotation()
                        .transform(new Vector3d(0, 0, LOOK_AHEAD))
                        .add(feet)
                        .add(0, LocalPlayer.EYE_HEIGHT, 0);
        var manifest =
                SceneManifest.builder(ORIGIN)
                        .title(document.settings().title())
                        .land(ORIGIN, parcels())
                        .spawnPoint(Optional.of(new SpawnPoint(feet, Optional.of(faced))))
                        .fixedTime(OptionalInt.of(NOON))
                        .build();
        return new SceneDefinition(
                id,
                Sources.nameOf(location.toString()).replaceFirst("(?i)\\.x?html?$", ""),
                manifest,
                new SceneContent(location.toString(), List.of()),
                new Realm(id, location.toString(), 0, "offline:offline", local));
    }

    /**
     * Where a player's feet start: on the spawn point's circle, facing its middle, and never in the
     * ground. It is the same place for everyone.
     */
    public static Placement arrival(WorldSettings settings) {
        Placement spawn = settings.spawn();
        Vector3f feet =
                heading(spawn)
                        .transform(new Vector3f(0, 0, -settings.spawnRadius()))
                        .add(spawn.position());
        feet.set((float) wrapped(feet.x), feet.y, (float) wrapped(feet.z));
        feet.y =
                Math.max(
                        feet.y,
                        new Relief(settings.terrain(), settings.seed()).heightAt(feet.x, feet.z));
        return spawn.at(feet);
    }

    /** Where an object without a transform stands: in front of the eyes of a player who arrives. */
    public static Placement vacancy(WorldSettings settings) {
        Placement arrival = arrival(settings);
        Quaternionf heading = heading(arrival);
        return Placement.ORIGIN
                .turned(heading)
                .at(heading.transform(new Vector3f(0, 1.6f, 2.5f)).add(arrival.position()));
    }

    /** The same place on the repeating ground, within {@link #REACH}. */
    public static double wrapped(double coordinate) {
        return coordinate - 2 * REACH * Math.rint(coordinate / (2 * REACH));
    }

    private static Quaternionf heading(Placement placement) {
        Vector3f ahead = placement.rotation().transform(new Vector3f(0, 0, 1));
        return Pose.face(ahead.x, 0, ahead.z, new Quaternionf());
    }

    /** The nearest first, since the player is looked for among them in every frame. */
    private static List<Parcel> parcels() {
        int half = (REACH + SIGHT) / Parcel.SIZE;
        return IntStream.range(0, 4 * half * half)
                .mapToObj(index -> new Parcel(index / (2 * half) - half, index % (2 * half) - half))
                .sorted(Comparator.comparingDouble(parcel -> parcel.middle().lengthSquared()))
                .toList();
    }
}
