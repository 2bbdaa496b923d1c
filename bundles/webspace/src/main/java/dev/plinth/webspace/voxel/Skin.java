package dev.plinth.webspace.voxel;

import dev.plinth.webspace.document.VoxelCell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * The faces between a grid's full and empty cells, whose shared corners have been smoothed as its
 * materials say. Its space is the file's, in cells from the grid's corner.
 */
final class Skin {
    static final int MAX_FACES = 375_000;
    private static final int MAX_ROUNDS = 64;

    /** A strength past 1 overshoots further in each round, so corners are kept near the grid. */
    private static final Vector3fc NEAREST = new Vector3f(-VoxelCell.MAX_SIDE);

    private static final Vector3fc FARTHEST = new Vector3f(2 * VoxelCell.MAX_SIDE);

    private final VoxelGrid grid;
    private final List<Face> faces = new ArrayList<>();
    private final List<Corner> corners = new ArrayList<>();

    /** Its corners run anticlockwise, seen from outside. */
    record Face(int paint, List<Corner> corners) {
        /** Twice as long as the face is large. */
        Vector3f normal() {
            return diagonal(0).cross(diagonal(1));
        }

        private Vector3f diagonal(int from) {
            return corners.get(from + 2).position.sub(corners.get(from).position, new Vector3f());
        }
    }

    static final class Corner {
        final int index;
        final Vector3f position;
        final Vector3f normal = new Vector3f();

        /** How many of the eight cells around it are full. */
        final int crowding;

        private final List<Corner> neighbours = new ArrayList<>(4);
        private Smoothing smoothing;

        private Corner(int index, Vector3f position, int crowding, Smoothing smoothing) {
            this.index = index;
            this.position = position;
            this.crowding = crowding;
            this.smoothing = smoothing;
        }

        private void link(Corner other) {
            if (!neighbours.contains(other)) {
                neighbours.add(other);
                other.neighbours.add(this);
            }
        }
    }

    /** How far a corner moves towards the mean of its neighbours, in each round. */
    private record Smoothing(List<Float> shares, double total) {
        static Smoothing of(Block material) {
            float strength = material.number("deform", 1, 1, -2, 2);
            float damping = material.number("deform", 2, 1, 0, 1);
            List<Float> shares =
                    IntStream.range(0, (int) material.number("deform", 0, 0, 0, MAX_ROUNDS))
                            .mapToObj(round -> strength * (float) Math.pow(damping, round))
                            .toList();
            return new Smoothing(shares, shares.stream().mapToDouble(Math::abs).sum());
        }
    }

    /** Throws an exception with a message for the user if there are too many faces. */
    Skin(VoxelGrid grid) throws IOException {
        this.grid = grid;
        List<Smoothing> smoothings = grid.blocks().stream().map(Smoothing::of).toList();
        Vector3i points = new Vector3i(grid.size()).add(1, 1, 1);
        var lattice = new @Nullable Corner[points.x * points.y * points.z];
        for (int at = 0; at < grid.sizeX() * grid.sizeY() * grid.sizeZ(); at++) {
            int paint = grid.paintAt(at);
            int x = at % grid.sizeX();
            int y = at / grid.sizeX() % grid.sizeY();
            int z = at / grid.sizeX() / grid.sizeY();
            for (int side = 0; side < 6 && paint >= 0; side++) {
                int axis = side / 2;
                int way = 2 * (side % 2) - 1;
                if (grid.paintAt(
                                axis == 0 ? x + way : x,
                                axis == 1 ? y + way : y,
                                axis == 2 ? z + way : z)
                        < 0) {
                    Smoothing smoothing = smoothings.get(grid.palette().get(paint).material());
                    addFace(
                            paint,
                            square(new Vector3i(x, y, z), axis, way).stream()
                                    .map(point -> corner(lattice, points, point, smoothing))
                                    .toList());
                }
            }
        }
        smooth();
        for (Face face : faces) {
            Vector3f normal = face.normal();
            face.corners().forEach(corner -> corner.normal.add(normal));
        }
        corners.forEach(corner -> unit(corner.normal));
    }

    /**
     * Makes a normal's length 1. One of no length, as where two cells meet at an edge, points up.
     */
    static Vector3f unit(Vector3f normal) {
        return normal.lengthSquared() > 1e-12f ? normal.normalize() : normal.set(0, 1, 0);
    }

    List<Face> faces() {
        return faces;
    }

    List<Corner> corners() {
        return corners;
    }

    private static List<Vector3i> square(Vector3i cell, int axis, int way) {
        Vector3i first = cell.setComponent(axis, cell.get(axis) + Math.max(way, 0));
        Vector3i along = new Vector3i().setComponent((axis + (way > 0 ? 1 : 2)) % 3, 1);
        Vector3i across = new Vector3i().setComponent((axis + (way > 0 ? 2 : 1)) % 3, 1);
        return List.of(
                first,
                new Vector3i(first).add(along),
                along.add(first).add(across),
                across.add(first));
    }

    private void addFace(int paint, List<Corner> around) throws IOException {
        if (faces.size() == MAX_FACES) {
            throw new IOException("its surface has more than the limit of " + MAX_FACES + " faces");
        }
        faces.add(new Face(paint, around));
        for (int i = 0; i < around.size(); i++) {
            around.get(i).link(around.get((i + 1) % around.size()));
        }
    }

    private Corner corner(
            @Nullable Corner[] lattice, Vector3ic points, Vector3i point, Smoothing smoothing) {
        int at = VoxelGrid.offset(points, point.x, point.y, point.z);
        Corner corner = lattice[at];
        if (corner == null) {
            int crowding = 0;
            for (int cell = 0; cell < 8; cell++) {
                crowding +=
                        grid.paintAt(point.x - cell % 2, point.y - cell / 2 % 2, point.z - cell / 4)
                                        < 0
                                ? 0
                                : 1;
            }
            corner = new Corner(corners.size(), new Vector3f(point), crowding, smoothing);
            corners.add(corner);
            lattice[at] = corner;
        } else if (smoothing.total() < corner.smoothing.total()) {
            // Where materials meet, the one that moves less wins.
            corner.smoothing = smoothing;
        }
        return corner;
    }

    private void smooth() {
        int rounds =
                corners.stream()
                        .mapToInt(corner -> corner.smoothing.shares().size())
                        .max()
                        .orElse(0);
        List<Vector3f> next = Stream.generate(Vector3f::new).limit(corners.size()).toList();
        for (int round = 0; round < rounds; round++) {
            for (Corner corner : corners) {
                List<Float> shares = corner.smoothing.shares();
                Vector3f mean = next.get(corner.index).zero();
                corner.neighbours.forEach(neighbour -> mean.add(neighbour.position));
                mean.div(corner.neighbours.size());
                corner.position.lerp(mean, round < shares.size() ? shares.get(round) : 0, mean);
                mean.max(NEAREST).min(FARTHEST);
            }
            corners.forEach(corner -> corner.position.set(next.get(corner.index)));
        }
    }
}
