package dev.plinth.realm;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** Distances over the ground. */
final class Land {
    private Land() {}

    /** In metres, to the parcel's nearest edge; zero over it. */
    static double distance(Parcel parcel, Vector3dc point) {
        double x = gap(parcel.x(), point.x());
        double z = gap(parcel.y(), point.z());
        return Math.sqrt(x * x + z * z);
    }

    static double distance(SceneManifest scene, Vector3dc point) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Parcel parcel : scene.parcels()) {
            nearest = Math.min(nearest, distance(parcel, point));
        }
        return nearest;
    }

    static Stream<Parcel> within(double metres, Vector3dc point) {
        Parcel centre = Parcel.under(point);
        int reach = (int) (metres / Parcel.SIZE) + 1;
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .mapToObj(
                        i ->
                                new Parcel(
                                        centre.x() - reach + i % side,
                                        centre.y() - reach + i / side))
                .filter(parcel -> distance(parcel, point) <= metres);
    }

    private static double gap(int index, double coordinate) {
        double half = Parcel.SIZE / 2.0;
        return Math.max(0, Math.abs(coordinate - ((double) index * Parcel.SIZE + half)) - half);
    }
}
