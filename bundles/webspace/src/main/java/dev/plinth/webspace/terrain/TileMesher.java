package dev.plinth.webspace.terrain;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.mesh.MeshBuilder;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes the meshes of one tile. Coordinates are columns from the tile's corner. */
final class TileMesher {
    private static final int SIDE = Tile.COLUMNS;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    /** Voxels by which a tile's rim hangs down, to close the gap to a rougher neighbour. */
    private static final int SKIRT = 20;

    private static final int TUFTS = 220;
    private static final int BLADES = 4;

    private final Relief relief;
    private final Shades shades;
    private final int west;
    private final int south;
    private final Color[] tops;

    TileMesher(Relief relief, Shades shades, int west, int south) {
        this.relief = relief;
        this.shades = shades;
        this.west = west;
        this.south = south;
        tops = IntStream.rangeClosed(0, Relief.CEILING).mapToObj(shades::top).toArray(Color[]::new);
    }

    Tile tile() {
        boolean level = relief.terrain() == Terrain.FLAT || relief.terrain() == Terrain.PLAINS;
        var near = new MeshBuilder();
        terraces(near);
        for (int way = -1; way <= 1; way += 2) {
            walls(near, way, 0);
            walls(near, 0, way);
        }
        if (relief.terrain() != Terrain.FLAT) {
            tufts(near);
        }
        return new Tile(
                near.build(),
                smooth(level ? SIDE : 4, true),
                smooth(level ? SIDE : 16, true),
                smooth(level ? SIDE / 4 : 2, false));
    }

    private int voxels(int x, int z) {
        return relief.voxels(west + x, south + z);
    }

    private static Vector3f point(int x, int y, int z) {
        return new Vector3f(x, y, z).mul(Relief.VOXEL);
    }

    /** Covers the tops with rectangles, each as large as its height allows. */
    private void terraces(MeshBuilder mesh) {
        var covered = new BitSet();
        for (int next = 0; next < SIDE * SIDE; next = covered.nextClearBit(next)) {
            int x = next % SIDE;
            int z = next / SIDE;
            int y = voxels(x, z);
            int east = x + 1;
            while (east < SIDE && !covered.get(z * SIDE + east) && voxels(east, z) == y) {
                east++;
            }
            int north = z;
            while (north < SIDE && isLevel(x, east, north, y)) {
                covered.set(north * SIDE + x, north * SIDE + east);
                north++;
            }
            mesh.face(
                    UP,
                    tops[y],
                    point(x, y, z),
                    point(x, y, north),
                    point(east, y, north),
                    point(east, y, z));
        }
    }

    private boolean isLevel(int from, int to, int z, int y) {
        for (int x = from; x < to; x++) {
            if (voxels(x, z) != y) {
                return false;
            }
        }
        return true;
    }

    /** The sides that face one way, joined along each line for as long as they are alike. */
    private void walls(MeshBuilder mesh, int dx, int dz) {
        int alongX = Math.abs(dz);
        int alongZ = Math.abs(dx);
        // Leaning up, so that a slope's steps are not stripes of light and shade.
        Vector3f normal = new Vector3f(dx, 1.2f, dz).normalize();
        for (int line = 0; line < SIDE; line++) {
            boolean rim = line == (dx + dz > 0 ? SIDE - 1 : 0);
            for (int start = 0, run; start < SIDE; start += run) {
                int x = alongX * start + alongZ * line;
                int z = alongZ * start + alongX * line;
                int top = voxels(x, z);
                int foot = voxels(x + dx, z + dz);
                run = 1;
                while (start + run < SIDE
                        && voxels(x + run * alongX, z + run * alongZ) == top
                        && voxels(x + run * alongX + dx, z + run * alongZ + dz) == foot) {
                    run++;
                }
                int bottom = rim ? Math.min(top, foot) - SKIRT : foot;
                if (bottom < top) {
                    int fromX = x + Math.max(dx, 0);
                    int fromZ = z + Math.max(dz, 0);
                    int toX = fromX + run * alongX;
                    int toZ = fromZ + run * alongZ;
                    mesh.face(
                            normal,
                            shades.wall(top, top - foot),
                            point(fromX, bottom, fromZ),
                            point(fromX, top, fromZ),
                            point(toX, top, toZ),
                            point(toX, bottom, toZ));
                }
            }
        }
    }

    /** Grass grows on dry, level ground, alike for everyone who sees this tile. */
    private void tufts(MeshBuilder mesh) {
        var random = new SplittableRandom((long) west * Relief.PERIOD + south);
        Color tip = shades.blade();
        Color root = Materials.dimmed(tip, 0.5f);
        for (int tuft = 0; tuft < TUFTS; tuft++) {
            int x = random.nextInt(SIDE);
            int z = random.nextInt(SIDE);
            int y = voxels(x, z);
            if (y * Relief.VOXEL < Relief.SEA_LEVEL
                    || !isLevel(x - 1, x + 1, z - 1, y)
                    || !isLevel(x - 1, x + 1, z, y)) {
                continue;
            }
            for (int blade = 0; blade < BLADES; blade++) {
                Vector3f out = new Vector3f(1, 0, 0).rotateY(random.nextFloat(2 * (float) Math.PI));
                Vector3f foot = point(x, y, z).fma(0.03f, out);
                Vector3f across = new Vector3f(out).cross(UP).mul(0.018f);
                int left = mesh.vertex(new Vector3f(foot).sub(across), UP, root);
                int right = mesh.vertex(new Vector3f(foot).add(across), UP, root);
                int top =
                        mesh.vertex(
                                foot.fma(0.07f, out).add(0, random.nextFloat(0.12f, 0.28f), 0),
                                UP,
                                tip);
                mesh.triangle(left, top, right);
                mesh.triangle(left, right, top);
            }
        }
    }

    private Mesh smooth(int step, boolean skirted) {
        var mesh = new MeshBuilder();
        int points = SIDE / step + 1;
        for (int i = 0; i < points * points; i++) {
            slopeVertex(mesh, i % points * step, i / points * step, 0);
        }
        for (int i = 0; i < points * (points - 1); i++) {
            if (i % points < points - 1) {
                mesh.triangle(i, i + points, i + points + 1);
                mesh.triangle(i, i + points + 1, i + 1);
            }
        }
        for (int at = 0; skirted && at < SIDE; at += step) {
            skirt(mesh, at, 0, at + step, 0);
            skirt(mesh, SIDE, at, SIDE, at + step);
            skirt(mesh, at + step, SIDE, at, SIDE);
            skirt(mesh, 0, at + step, 0, at);
        }
        return mesh.build();
    }

    /** From left to right, as seen from outside the tile. */
    private void skirt(MeshBuilder mesh, int leftX, int leftZ, int rightX, int rightZ) {
        int lowLeft = slopeVertex(mesh, leftX, leftZ, SKIRT);
        int highRight = slopeVertex(mesh, rightX, rightZ, 0);
        mesh.triangle(lowLeft, slopeVertex(mesh, leftX, leftZ, 0), highRight);
        mesh.triangle(lowLeft, highRight, slopeVertex(mesh, rightX, rightZ, SKIRT));
    }

    private int slopeVertex(MeshBuilder mesh, int x, int z, int lowered) {
        int y = voxels(x, z);
        int eastward = voxels(x + 3, z) - voxels(x - 3, z);
        int northward = voxels(x, z + 3) - voxels(x, z - 3);
        int drop = Math.max(Math.abs(eastward), Math.abs(northward));
        return mesh.vertex(
                point(x, y - lowered, z),
                new Vector3f(-eastward, 14, -northward).normalize(),
                drop > 9 ? shades.wall(y, drop) : tops[y]);
    }
}
