package dev.plinth.player;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Penetration;
import dev.plinth.player.Obstacles.Contact;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves a pair of feet among obstacles: along walls, up slopes and steps, and down onto floors. */
final class Mover {
    private static final double STEP_HEIGHT = 0.35;
    private static final double WALKABLE_NORMAL_Y = Math.cos(Math.toRadians(46));

    /** How far the feet reach for a floor that drops away, so that a run down a ramp is no fall. */
    private static final double REACH_DOWN = 0.45;

    /** An edge that touches the capsule further up its side than this bears no weight. */
    private static final double EDGE_NORMAL_Y = 0.1;

    private static final double TINY = 1e-5;
    private static final int MAX_CONTACTS = 4;

    /** With its skin around it, this is the avatar's capsule. */
    private static final Geometry.Capsule CORE = shrunk(Obstacles.SKIN);

    private static final Geometry.Capsule HALF_SKIN = shrunk(Obstacles.SKIN / 2);

    private final Obstacles obstacles;

    Mover(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    private static Geometry.Capsule shrunk(double by) {
        Geometry.Capsule full = Geometry.Capsule.AVATAR;
        return new Geometry.Capsule((float) (full.radius() - by), (float) (full.height() - 2 * by));
    }

    /** Gets out of whatever has moved into the player, or the player was put into. */
    void free(Vector3d feet) {
        for (int i = 0; i < MAX_CONTACTS; i++) {
            Penetration way = obstacles.deepestPenetration(HALF_SKIN, centre(feet)).orElse(null);
            if (way == null || way.depth() < TINY) {
                break;
            }
            feet.fma(way.depth(), way.direction());
        }
        feet.y = Math.max(0, feet.y);
    }

    /** Moves level, climbing steps if the player stands on something. */
    void walk(Vector3d feet, Vector3dc motion, boolean standing) {
        var start = new Vector3d(feet);
        if (!slide(feet, motion) || !standing) {
            return;
        }
        var raised = new Vector3d(start);
        Contact ceiling = cast(raised, Obstacles.UP, STEP_HEIGHT, null);
        double lift = ceiling == null ? STEP_HEIGHT : ceiling.free();
        raised.y += lift;
        slide(raised, motion);
        Contact tread = cast(raised, Obstacles.DOWN, lift + Obstacles.SKIN, null);
        if (tread != null
                && tread.point().y() - start.y <= STEP_HEIGHT + Obstacles.SKIN / 2
                && raised.dot(motion) - feet.dot(motion) > TINY * motion.length()
                && bears(tread)) {
            feet.set(raised).y -= tread.free();
        }
    }

    /** Returns whether a wall was in the way. */
    private boolean slide(Vector3d feet, Vector3dc motion) {
        var left = new Vector3d(motion);
        boolean walled = false;
        for (int i = 0; i < MAX_CONTACTS && left.dot(motion) > 0; i++) {
            Contact contact = advance(feet, left, null);
            if (contact == null) {
                break;
            }
            Vector3dc normal = contact.normal();
            if (normal.y() >= WALKABLE_NORMAL_Y) {
                left.y = -(normal.x() * left.x + normal.z() * left.z) / normal.y();
            } else {
                // Taken as upright, or pushing against a steep slope would climb it.
                walled = true;
                var wall = new Vector3d(normal.x(), 0, normal.z());
                left.y = 0;
                if (wall.length() > TINY) {
                    deflect(left, wall.normalize());
                }
            }
        }
        return walled;
    }

    /** Moves with a platform, as far as everything else allows. */
    void carry(Vector3d feet, Vector3dc motion, Body platform) {
        var left = new Vector3d(motion);
        for (int i = 0; i < MAX_CONTACTS; i++) {
            Contact contact = advance(feet, left, platform);
            if (contact == null) {
                break;
            }
            deflect(left, contact.normal());
        }
    }

    /** Keeps standing feet on their floor. Returns it, or null if there is none within reach. */
    @Nullable Contact settle(Vector3d feet) {
        Contact floor = cast(feet, Obstacles.DOWN, REACH_DOWN, null);
        if (floor == null || !bears(floor)) {
            return null;
        }
        if (floor.body() == null) {
            feet.y = 0;
        } else if (floor.free() > 1e-3) {
            // Less is rounding, which would tell the scene in each tick that the player has moved.
            feet.y -= floor.free();
        }
        return floor;
    }

    /** Moves up or down. Returns the ceiling or the floor that ended the move, if one did. */
    @Nullable Contact fly(Vector3d feet, double rise) {
        var left = new Vector3d(0, rise, 0);
        double start = feet.y;
        Contact contact = null;
        for (int i = 0; i < MAX_CONTACTS; i++) {
            contact = advance(feet, left, null);
            if (contact == null
                    || (rise > 0 ? -contact.normal().y() >= WALKABLE_NORMAL_Y : bears(contact))) {
                return contact;
            }
            deflect(left, contact.normal());
        }
        // Wedged between steep faces, which is as good as standing.
        return Math.abs(feet.y - start) < Math.abs(rise) / 10 ? contact : null;
    }

    /** Whether this is a gentle slope, or the edge of one. */
    private boolean bears(Contact contact) {
        Vector3dc normal = contact.normal();
        if (normal.y() >= WALKABLE_NORMAL_Y || normal.y() < EDGE_NORMAL_Y) {
            return normal.y() >= WALKABLE_NORMAL_Y;
        }
        Vector3d beyond =
                new Vector3d(-normal.x(), 0, -normal.z())
                        .normalize(Obstacles.SKIN)
                        .add(contact.point())
                        .add(0, 0.1, 0);
        return obstacles
                .below(beyond, 0.15)
                .filter(top -> top.normal().y() >= WALKABLE_NORMAL_Y)
                .isPresent();
    }

    /** Moves as far along {@code left} as is free, and takes that off it. */
    private @Nullable Contact advance(Vector3d feet, Vector3d left, @Nullable Body ignored) {
        double distance = left.length();
        if (distance < TINY) {
            return null;
        }
        Vector3d direction = left.div(distance, new Vector3d());
        Contact contact = cast(feet, direction, distance, ignored);
        double free = contact == null ? distance : contact.free();
        feet.fma(free, direction);
        left.fma(-free, direction);
        return contact;
    }

    /** Turns a motion along a surface, and a hair away, so that the next sweep clears it. */
    private static void deflect(Vector3d motion, Vector3dc normal) {
        motion.fma(-Math.min(0, motion.dot(normal)) * 1.001, normal);
    }

    private @Nullable Contact cast(
            Vector3dc feet, Vector3dc direction, double distance, @Nullable Body ignored) {
        return obstacles.cast(CORE, centre(feet), direction, distance, ignored);
    }

    private static Vector3d centre(Vector3dc feet) {
        return new Vector3d(feet).add(0, CORE.height() / 2.0 + Obstacles.SKIN, 0);
    }
}
