package dev.plinth.physx;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import java.lang.foreign.Arena;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxLocationHit;
import physx.physics.PxRaycastHit;
import physx.physics.PxSweepHit;

/**
 * Tests one body at a time. Each test is made about the body's own origin, and a path starts where
 * it nears the body, so floats are as good at the edge of the map as at its centre.
 */
final class ExactTests implements AutoCloseable {
    private static final Vector3dc ORIGIN = new Vector3d();
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /** Beyond every shape's reach; only the rounding of an absurd position gets this far. */
    private static final double FARTHEST = 1e8;

    private final Arena arena = Arena.ofShared();
    private final Slot target = new Slot(arena);
    private final Slot probe = new Slot(arena);
    private final TriangleEscape triangles = new TriangleEscape(arena);
    private final long start = Slot.reserve(arena);
    private final long heading = Slot.reserve(arena);
    private final PxRaycastHit rayHit = PxRaycastHit.createAt(Slot.reserve(arena));
    private final PxSweepHit sweepHit = PxSweepHit.createAt(Slot.reserve(arena));
    private final PxHitFlags plain = flags();
    private final PxHitFlags precise = flags(PxHitFlagEnum.ePRECISE_SWEEP);
    private final PxHitFlags wayOut = flags(PxHitFlagEnum.eMTD);

    private PxHitFlags flags(PxHitFlagEnum... extra) {
        var flags = PxHitFlags.createAt(Slot.reserve(arena), (short) 0);
        flags.raise(PxHitFlagEnum.ePOSITION);
        flags.raise(PxHitFlagEnum.eNORMAL);
        Arrays.stream(extra).forEach(flags::raise);
        return flags;
    }

    /**
     * Follows a path from {@code entry} to {@code reach}.
     *
     * @param moving what moves along it, or null for a ray
     */
    @Nullable Hit cast(
            Body body,
            Shape shape,
            @Nullable Shape moving,
            Bounds.Path path,
            double entry,
            double reach) {
        Vector3d from =
                path.from().sub(shape.position, new Vector3d()).fma(entry, path.direction());
        PxGeometry geometry = target.geometry(shape);
        double abreast = shape.centre.sub(path.from(), new Vector3d()).dot(path.direction());
        double past = abreast + shape.half.length() + path.half().length() + 1;
        float length = (float) (Math.min(reach, past) - entry);
        if (geometry == null || length <= 0 || !(from.length() < FARTHEST)) {
            return null;
        }
        PxVec3 direction = Slot.vector(heading, path.direction());
        var pose = target.pose(shape, ORIGIN);
        boolean found =
                moving == null
                        ? PxGeometryQuery.raycast(
                                        Slot.vector(start, from),
                                        direction,
                                        geometry,
                                        pose,
                                        length,
                                        plain,
                                        1,
                                        rayHit)
                                > 0
                        : PxGeometryQuery.sweep(
                                direction,
                                length,
                                probe.geometry(moving),
                                probe.pose(moving, from),
                                geometry,
                                pose,
                                sweepHit,
                                precise);
        PxLocationHit hit = moving == null ? rayHit : sweepHit;
        // A distance of 0 is how PhysX says that the path began inside.
        if (!found || !(hit.getDistance() > 0)) {
            return null;
        }
        Vector3f normal = read(hit.getNormal()).normalize();
        Vector3d point = new Vector3d(shape.position).add(read(hit.getPosition()));
        return normal.isFinite() && point.isFinite()
                ? new Hit(body, point, normal, Math.min(entry + hit.getDistance(), reach))
                : null;
    }

    boolean overlap(Shape shape, Shape volume) {
        Vector3d offset = volume.position.sub(shape.position, new Vector3d());
        PxGeometry geometry = target.geometry(shape);
        PxGeometry other = probe.geometry(volume);
        return geometry != null
                && other != null
                && offset.length() < FARTHEST
                && PxGeometryQuery.overlap(
                        other, probe.pose(volume, offset), geometry, target.pose(shape, ORIGIN));
    }

    @Nullable Penetration penetration(Body body, Shape shape, Shape capsule) {
        if (!overlap(shape, capsule)) {
            return null;
        }
        Vector3d way =
                shape.kind == Shape.Kind.TRIANGLES
                        ? triangles.from(shape, capsule)
                        : escapeSolid(shape, capsule);
        double depth = way.length();
        return depth > 0 && Double.isFinite(depth)
                ? new Penetration(body, new Vector3f().set(way.div(depth)), depth)
                : null;
    }

    /** The binding has no penetration test, but a sweep that starts inside reports the same. */
    private Vector3d escapeSolid(Shape shape, Shape capsule) {
        boolean found =
                PxGeometryQuery.sweep(
                        Slot.vector(heading, UP),
                        0,
                        probe.geometry(capsule),
                        probe.pose(capsule, capsule.position.sub(shape.position, new Vector3d())),
                        target.geometry(shape),
                        target.pose(shape, ORIGIN),
                        sweepHit,
                        wayOut);
        return found
                ? new Vector3d(read(sweepHit.getNormal())).mul(Math.max(0, -sweepHit.getDistance()))
                : new Vector3d();
    }

    private static Vector3f read(PxVec3 vector) {
        return new Vector3f(vector.getX(), vector.getY(), vector.getZ());
    }

    @Override
    public void close() {
        triangles.close();
        arena.close();
    }
}
