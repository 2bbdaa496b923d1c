package dev.plinth.webspace.show;

import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Sky;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.document.WorldSettings.Surface;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.mesh.MeshBuilder;
import dev.plinth.webspace.source.Land;
import dev.plinth.webspace.terrain.Relief;
import dev.plinth.webspace.terrain.Shades;
import dev.plinth.webspace.terrain.Tile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A world's sky, sea and ground. Tiles of ground follow the camera, and its floor the player. */
final class Scenery {
    private static final int RINGS = Land.SIGHT / Tile.METRES;
    private static final int MIDDLE_RINGS = 3;
    private static final float CLEAR_METRES = 30;
    private static final float HALVING_METRES = 22;

    /** The player's capsule, and so how near a cliff a player can stand. */
    private static final double FOOTPRINT = 0.4;

    private final SceneWorld world;
    private final Store store;
    private final Chores chores;
    private final int sea;
    private final Map<Spot, Integer> drawn = new HashMap<>();
    private final Map<Spot, Integer> solid = new HashMap<>();
    private WorldSettings settings;
    private Relief relief;
    private List<Tile> tiles = List.of();
    private @Nullable Plan built;
    private @Nullable Spot drawnAround;
    private @Nullable Spot solidAround;
    private boolean building;
    private boolean closed;

    private record Plan(Relief relief, Shades shades, Rgba water) {}

    /** A tile's place, counted from the origin. */
    private record Spot(int x, int z) {
        static Spot under(Vector3dc point) {
            return new Spot(
                    (int) Math.floor(point.x() / Tile.METRES),
                    (int) Math.floor(point.z() / Tile.METRES));
        }

        int ringsFrom(Spot other) {
            return Math.max(Math.abs(x - other.x), Math.abs(z - other.z));
        }

        Placement corner(float y) {
            return Placement.ORIGIN.at(
                    new Vector3f((float) x * Tile.METRES, y, (float) z * Tile.METRES));
        }
    }

    Scenery(SceneWorld world, Store store, Chores chores, WorldSettings settings) {
        this.world = world;
        this.store = store;
        this.chores = chores;
        this.settings = settings;
        relief = new Relief(settings.terrain(), settings.seed());
        sea = store.create();
        build();
    }

    void change(WorldSettings now) {
        if (now.terrain() != settings.terrain() || now.seed() != settings.seed()) {
            relief = new Relief(now.terrain(), now.seed());
        }
        settings = now;
        build();
    }

    boolean ready() {
        return built != null;
    }

    float heightAt(double x, double z) {
        return relief.heightAt(x, z);
    }

    void update() {
        Space space = world.scene().space();
        Sky.of(space)
                .setAir(
                        new Sky.Air(
                                Optional.of(settings.color(Surface.SKY).linear()),
                                CLEAR_METRES,
                                HALVING_METRES));
        keepOnGround(space.player().position());
        if (tiles.isEmpty()) {
            return;
        }
        Spot camera = Spot.under(space.camera().position());
        if (!camera.equals(drawnAround)) {
            drawnAround = camera;
            store.place(sea, camera.corner(Relief.SEA_LEVEL));
            cover(
                    drawn,
                    camera,
                    RINGS,
                    (spot, entity) -> draw(entity, tileAt(spot), spot.ringsFrom(camera)));
        }
        Spot player = Spot.under(space.player().position());
        if (!player.equals(solidAround)) {
            solidAround = player;
            cover(
                    solid,
                    player,
                    1,
                    (spot, entity) ->
                            world.colliders()
                                    .set(
                                            entity,
                                            List.of(
                                                    new Collider(
                                                            new Geometry.Triangles(
                                                                    tileAt(spot).floor()),
                                                            ColliderLayers.PHYSICS))));
        }
    }

    void close() {
        closed = true;
        drawn.values().forEach(store::remove);
        solid.values().forEach(store::remove);
        store.remove(sea);
        Sky.of(world.scene().space()).setAir(Sky.Air.USUAL);
    }

    /** One at a time, so that dragging a colour builds only the latest. */
    private void build() {
        var plan =
                new Plan(
                        relief,
                        new Shades(
                                settings.color(Surface.GROUND),
                                settings.color(Surface.EDGE),
                                settings.color(Surface.GRASS)),
                        settings.color(Surface.WATER));
        if (!building && !closed && !plan.equals(built)) {
            building = true;
            chores.then(
                    chores.shape(() -> Tile.all(plan.relief(), plan.shades())),
                    made -> take(plan, made),
                    reason -> {
                        world.scene().warn("Cannot build the terrain: " + reason);
                        take(plan, tiles);
                    });
        }
    }

    private void take(Plan plan, List<Tile> made) {
        building = false;
        built = plan;
        tiles = made;
        drawnAround = null;
        solidAround = null;
        if (!closed) {
            flood(plan);
            build();
        }
    }

    private void flood(Plan plan) {
        if (plan.relief().terrain() != Terrain.ISLANDS) {
            world.drawables().clearMesh(sea);
            return;
        }
        var surface = new MeshBuilder();
        float half = 2 * Land.SIGHT;
        surface.face(
                new Vector3f(0, 1, 0),
                Color.WHITE,
                new Vector3f(-half, 0, -half),
                new Vector3f(-half, 0, half),
                new Vector3f(half, 0, half),
                new Vector3f(half, 0, -half));
        world.drawables().setMesh(sea, surface.build());
        world.drawables()
                .setMaterial(
                        sea,
                        Materials.lit(plan.water().linear().withAlpha(1), 0.2f, 0, Color.BLACK)
                                .withFinish(Material.Finish.SHADOWLESS));
    }

    /** Has an entity on each spot near a centre, and on no other. */
    private void cover(
            Map<Spot, Integer> entities,
            Spot centre,
            int rings,
            BiConsumer<Spot, Integer> furnish) {
        for (Spot spot : List.copyOf(entities.keySet())) {
            if (spot.ringsFrom(centre) > rings) {
                store.remove(Objects.requireNonNull(entities.remove(spot)));
            }
        }
        for (int x = -rings; x <= rings; x++) {
            for (int z = -rings; z <= rings; z++) {
                var spot = new Spot(centre.x() + x, centre.z() + z);
                int entity = entities.computeIfAbsent(spot, _ -> store.create());
                store.place(entity, spot.corner(0));
                furnish.accept(spot, entity);
            }
        }
    }

    private Tile tileAt(Spot spot) {
        return tiles.get(Tile.indexAt(spot.x(), spot.z()));
    }

    private void draw(int entity, Tile tile, int ring) {
        world.drawables()
                .setMesh(
                        entity,
                        ring <= 1
                                ? tile.near()
                                : ring <= MIDDLE_RINGS ? tile.middle() : tile.far());
        world.drawables()
                .setMaterial(
                        entity,
                        ring <= 1
                                ? Materials.MATTE
                                : Materials.MATTE.withFinish(Material.Finish.SHADOWLESS));
    }

    /** The floor is a surface with no inside, so it cannot free a player who is under it. */
    private void keepOnGround(Vector3d feet) {
        feet.set(Land.wrapped(feet.x), feet.y, Land.wrapped(feet.z));
        double lowest = heightAt(feet.x, feet.z);
        for (int corner = 0; corner < 4; corner++) {
            lowest =
                    Math.min(
                            lowest,
                            heightAt(
                                    feet.x + (corner < 2 ? FOOTPRINT : -FOOTPRINT),
                                    feet.z + (corner % 2 == 0 ? FOOTPRINT : -FOOTPRINT)));
        }
        if (feet.y < lowest - (solidAround == null ? 0 : Relief.VOXEL)) {
            feet.y = heightAt(feet.x, feet.z);
        }
    }
}
