package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Deformation;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.SceneBounds;
import dev.plinth.api.render.View;
import dev.plinth.renderer.scene.Camera;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One scene's drawables, in groups. It hears only of the entities that change. */
@SuppressWarnings("ReferenceEquality") // Equal values that are other objects merely cost more.
final class SceneDrawables implements Layer.Changes {
    private static final float CELL_METRES = 32;
    private static final int CELL_BITS = 21;

    /** What stands on the very edge of a parcel is not cut. */
    private static final float MARGIN = 0.05f;

    private static final float FAR = 1e6f;
    private static final SceneBounds EVERYWHERE = new SceneBounds(-FAR, -FAR, FAR, FAR, FAR);

    /** Where the scene's origin lies from the camera. */
    final Vector3f origin = new Vector3f();

    final SceneBounds bounds;
    final Box extent = new Box();

    private final Stock stock;
    private final List<Entity> entities = new ArrayList<>();
    private final Map<Group.Key, Group> byKey = new HashMap<>();
    private final List<Group> groups = new ArrayList<>();
    private final float[] matrix = new float[12];
    private final Box skinned = new Box();
    private Entity current = new Entity();
    private int drawablesHeard;
    private int posesHeard;
    private @Nullable Deformation lastDeformation;
    private boolean regrouped;
    private boolean incomplete;
    private long revision;

    private record Entity(List<Drawable> drawables, List<Pose> poses) {
        Entity() {
            this(new ArrayList<>(1), new ArrayList<>(0));
        }
    }

    SceneDrawables(Stock stock, Optional<SceneBounds> limits) {
        this.stock = stock;
        SceneBounds exact = limits.orElse(EVERYWHERE);
        bounds =
                new SceneBounds(
                        exact.minX() - MARGIN,
                        exact.minZ() - MARGIN,
                        exact.maxX() + MARGIN,
                        exact.maxZ() + MARGIN,
                        exact.height() + MARGIN);
        extent.add(
                bounds.minX(), -FAR, bounds.minZ(), bounds.maxX(), bounds.height(), bounds.maxZ());
    }

    void follow(Layer layer, Camera camera) {
        origin.set(camera.relative(layer.origin()));
        revision = layer.forEachChange(revision, this);
        finish();
    }

    /** Takes what is in no scene, all anew, as one entity around the camera. */
    void followLoose(View view, Camera camera) {
        entity(0);
        var moved = new Matrix4x3f();
        view.forEachLoose(
                new View.Visitor() {
                    @Override
                    public void visit(
                            Vector3dc from, Matrix4x3fc placed, Mesh mesh, Material material) {
                        hear(
                                placed.translateLocal(camera.relative(from), moved),
                                mesh,
                                material,
                                null);
                    }

                    @Override
                    public void visitDeformed(
                            Vector3dc from,
                            Matrix4x3fc placed,
                            Mesh mesh,
                            Material material,
                            Deformation deformation) {
                        hear(
                                placed.translateLocal(camera.relative(from), moved),
                                mesh,
                                material,
                                poseOf(deformation));
                    }
                });
        finish();
    }

    /** In the order of their ranks. */
    List<Group> groups() {
        return groups;
    }

    /** Says whether anything was left out for want of room. If so, the next frame tries again. */
    boolean retry() {
        boolean wanting = incomplete;
        incomplete = false;
        revision = wanting ? 0 : revision;
        return wanting;
    }

    @Override
    public void startOver() {
        for (int number = 0; number < entities.size(); number++) {
            entity(number);
        }
        finish();
    }

    @Override
    public void entity(int number) {
        dropUnheard();
        while (entities.size() <= number) {
            entities.add(new Entity());
        }
        current = entities.get(number);
        drawablesHeard = 0;
        posesHeard = 0;
        lastDeformation = null;
    }

    @Override
    public void visit(Vector3dc from, Matrix4x3fc placed, Mesh mesh, Material material) {
        hear(placed, mesh, material, null);
    }

    @Override
    public void visitDeformed(
            Vector3dc from,
            Matrix4x3fc placed,
            Mesh mesh,
            Material material,
            Deformation deformation) {
        hear(placed, mesh, material, poseOf(deformation));
    }

    /** The parts of one node follow each other, and share a pose. */
    private Pose poseOf(Deformation deformation) {
        if (deformation != lastDeformation) {
            lastDeformation = deformation;
            if (posesHeard == current.poses().size()) {
                current.poses().add(new Pose(stock.poses()));
            }
            current.poses().get(posesHeard++).set(deformation);
        }
        return current.poses().get(posesHeard - 1);
    }

    private void hear(Matrix4x3fc placed, Mesh mesh, Material material, @Nullable Pose pose) {
        if (drawablesHeard == current.drawables().size()) {
            current.drawables().add(new Drawable());
        }
        Drawable drawable = current.drawables().get(drawablesHeard++);
        placed.get(matrix);
        if (pose != null && pose.skins(mesh)) {
            pose.enclose(mesh, skinned.clear());
            drawable.box.clear().add(skinned, matrix, 0);
        } else {
            drawable.box.clear().add(mesh, matrix, 0);
        }
        int variant = Variant.of(material, placed.determinant() < 0);
        long cell = cellOf(drawable.box);
        Group group = drawable.group;
        boolean onlyMoved =
                group != null
                        && drawable.material == material
                        && group.key.geometry().mesh == mesh
                        && group.key.variant() == variant
                        && group.key.cell() == cell;
        if (!onlyMoved) {
            group = regroup(drawable, mesh, material, variant, cell);
        }
        if (group == null) {
            incomplete = true;
            return;
        }
        int instance = group.start() + drawable.index;
        float[] values = stock.instances().edit(instance, 1);
        Instances.writePlacement(
                values,
                instance,
                matrix,
                pose == null ? Pose.AT_REST : pose.start(),
                group.key.geometry());
        if (!onlyMoved) {
            Instances.writeMaterial(values, instance, material, group.key.look());
        }
        group.moved(drawable);
    }

    private @Nullable Group regroup(
            Drawable drawable, Mesh mesh, Material material, int variant, long cell) {
        drawable.material = material;
        Geometry geometry = stock.meshes().place(mesh);
        if (geometry == null) {
            leave(drawable);
            return null;
        }
        var key =
                new Group.Key(
                        geometry,
                        stock.looks().of(material),
                        variant,
                        material.finish().castsShadows() && !material.blended(),
                        cell);
        Group group = byKey.computeIfAbsent(key, this::newGroup);
        if (group != drawable.group) {
            leave(drawable);
            return group.add(drawable) ? group : null;
        }
        return group;
    }

    private Group newGroup(Group.Key key) {
        regrouped = true;
        groups.add(new Group(key, stock.instances(), stock.looks().indexed()));
        return groups.getLast();
    }

    private void leave(Drawable drawable) {
        Group group = drawable.group;
        if (group != null) {
            group.remove(drawable);
            regrouped |= group.members.isEmpty();
        }
    }

    private void dropUnheard() {
        while (current.drawables().size() > drawablesHeard) {
            leave(current.drawables().removeLast());
        }
        while (current.poses().size() > posesHeard) {
            current.poses().removeLast().free();
        }
    }

    private void finish() {
        dropUnheard();
        if (regrouped) {
            regrouped = false;
            groups.removeIf(group -> group.members.isEmpty() && byKey.remove(group.key, group));
            groups.sort(Comparator.comparingLong(group -> group.rank));
        }
    }

    /** Cells that are far apart may share a number, which only makes a group's box larger. */
    private static long cellOf(Box box) {
        return (((cellOf(box.x()) << CELL_BITS) + cellOf(box.y())) << CELL_BITS) + cellOf(box.z());
    }

    private static long cellOf(float metres) {
        return (long) Math.floor(metres / CELL_METRES);
    }
}
