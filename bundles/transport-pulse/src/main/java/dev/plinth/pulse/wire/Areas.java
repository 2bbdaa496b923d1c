package dev.plinth.pulse.wire;

import decentraland.pulse.PulseClient.ParcelRect;
import decentraland.pulse.PulseClient.SceneListenerAoi;
import dev.plinth.api.scene.Parcel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The parcels that a scene listener hears, as rectangles. */
public final class Areas {
    public static final int MAX_REALM_LENGTH = 255;

    /** Of parcels, where a realm counts as four. */
    private static final int BUDGET = 4096;

    private static final int REALM_COST = 4;

    /** As many as fit in a handshake beside its signatures. */
    private static final int MAX_RECTANGLES = 128;

    private Areas() {}

    public static boolean validRealm(String realm) {
        return !realm.isEmpty() && realm.length() <= MAX_REALM_LENGTH;
    }

    /** Leaves out parcels beyond the grid. Too ragged a shape becomes the box around it. */
    public static SceneListenerAoi covering(String realm, List<Parcel> parcels) {
        List<Parcel> rows =
                parcels.stream()
                        .filter(Grid::holds)
                        .sorted(Comparator.comparingInt(Parcel::y).thenComparingInt(Parcel::x))
                        .toList();
        var left = new HashSet<>(rows);
        var rectangles = new ArrayList<ParcelRect>();
        for (Parcel corner : rows) {
            if (left.contains(corner)) {
                rectangles.add(takeRectangle(corner, left));
            }
        }
        return SceneListenerAoi.newBuilder()
                .setRealm(realm)
                .addAllParcelRects(
                        rectangles.size() <= MAX_RECTANGLES
                                ? rectangles
                                : rectangles.stream().reduce(Areas::around).stream().toList())
                .build();
    }

    /** Whether a server would take them. */
    public static boolean valid(List<SceneListenerAoi> areas) {
        var realms = new HashSet<String>();
        long cost = 0;
        for (SceneListenerAoi area : areas) {
            if (!validRealm(area.getRealm())
                    || !realms.add(area.getRealm())
                    || area.getParcelRectsCount() == 0
                    || !area.getParcelRectsList().stream().allMatch(Areas::valid)) {
                return false;
            }
            cost += REALM_COST + area.getParcelRectsList().stream().mapToLong(Areas::size).sum();
        }
        return cost > 0 && cost <= BUDGET;
    }

    public static boolean contains(SceneListenerAoi area, Parcel parcel) {
        return area.getParcelRectsList().stream()
                .anyMatch(
                        rect ->
                                parcel.x() >= rect.getMinX()
                                        && parcel.x() <= rect.getMaxX()
                                        && parcel.y() >= rect.getMinZ()
                                        && parcel.y() <= rect.getMaxZ());
    }

    /** Grows east as far as it can, and then north. */
    private static ParcelRect takeRectangle(Parcel corner, Set<Parcel> left) {
        int east = corner.x();
        while (left.contains(new Parcel(east + 1, corner.y()))) {
            east++;
        }
        int north = corner.y();
        while (left.containsAll(row(corner.x(), east, north))) {
            row(corner.x(), east, north++).forEach(left::remove);
        }
        return rectangle(corner.x(), corner.y(), east, north - 1);
    }

    private static List<Parcel> row(int west, int east, int y) {
        return IntStream.rangeClosed(west, east).mapToObj(x -> new Parcel(x, y)).toList();
    }

    private static ParcelRect around(ParcelRect one, ParcelRect other) {
        return rectangle(
                Math.min(one.getMinX(), other.getMinX()),
                Math.min(one.getMinZ(), other.getMinZ()),
                Math.max(one.getMaxX(), other.getMaxX()),
                Math.max(one.getMaxZ(), other.getMaxZ()));
    }

    private static ParcelRect rectangle(int west, int south, int east, int north) {
        return ParcelRect.newBuilder()
                .setMinX(west)
                .setMinZ(south)
                .setMaxX(east)
                .setMaxZ(north)
                .build();
    }

    private static boolean valid(ParcelRect rect) {
        return rect.getMinX() <= rect.getMaxX()
                && rect.getMinZ() <= rect.getMaxZ()
                && Grid.holds(new Parcel(rect.getMinX(), rect.getMinZ()))
                && Grid.holds(new Parcel(rect.getMaxX(), rect.getMaxZ()));
    }

    private static long size(ParcelRect rect) {
        return (rect.getMaxX() - rect.getMinX() + 1L) * (rect.getMaxZ() - rect.getMinZ() + 1L);
    }
}
