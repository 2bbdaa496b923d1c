package dev.plinth.renderer.mesh;

import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Frustum;
import dev.plinth.renderer.scene.Shot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Some of a frame's groups, to be narrowed down or drawn. */
public final class Selection {
    private final List<Share> shares;
    private final Lists lists;

    /** One scene's. */
    record Share(SceneDrawables scene, List<Group> groups) {}

    /** Begins draw lists. */
    interface Lists {
        DrawList begin(Matrix4fc toClip, DrawList.Purpose purpose);
    }

    /** A blended drawable, which is sorted by itself. */
    private record Pane(SceneDrawables scene, Group group, int member, float distance) {}

    Selection(List<Share> shares, Lists lists) {
        this.shares = shares;
        this.lists = lists;
    }

    /** Those that may come within a distance of a point, which is relative to the camera. */
    public Selection near(Vector3fc point, float distance) {
        var inScene = new Vector3f();
        return where(
                scene -> scene.extent.near(point.sub(scene.origin, inScene), distance),
                (_, group) -> group.box.near(inScene, distance));
    }

    /** Those that a projection may see. */
    public Selection seenBy(Frustum frustum) {
        return where(
                scene -> scene.extent.seenBy(frustum, scene.origin),
                (scene, group) -> group.box.seenBy(frustum, scene.origin));
    }

    /**
     * Draws the depth of those that cast shadows and that a light sees.
     *
     * @param distant whether what is nearer than the near plane counts too
     */
    public Consumer<Encoder> shadows(Matrix4fc toClip, boolean distant) {
        DrawList list =
                lists.begin(
                        toClip, distant ? DrawList.Purpose.CLAMPED_DEPTH : DrawList.Purpose.DEPTH);
        return seenBy(new Frustum(toClip)).fill(list, group -> group.key.castsShadows());
    }

    /** Draws the opaque ones. */
    public Consumer<Encoder> opaque(Camera camera) {
        return fill(
                lists.begin(camera.toClip(), DrawList.Purpose.COLOR),
                group -> !group.has(Variant.BLENDED));
    }

    /** Draws the depth of the opaque ones. */
    public Consumer<Encoder> depth(Camera camera) {
        return fill(
                lists.begin(camera.toClip(), DrawList.Purpose.DEPTH),
                group -> !group.has(Variant.BLENDED));
    }

    /** Draws the blended ones among other drawing, all from the farthest to the nearest. */
    public Consumer<Encoder> blended(Camera camera, List<Shot.Blended> farthestFirst) {
        var others = new ArrayDeque<>(farthestFirst);
        var steps = new ArrayList<Consumer<Encoder>>();
        DrawList list = null;
        for (Pane pane : panes(camera.frustum())) {
            while (!others.isEmpty() && others.element().distance() > pane.distance()) {
                steps.add(others.remove().drawing());
                list = null;
            }
            if (list == null) {
                list = lists.begin(camera.toClip(), DrawList.Purpose.COLOR);
                steps.add(list);
            }
            list.add(pane.scene(), pane.group(), pane.member(), 1);
        }
        others.forEach(other -> steps.add(other.drawing()));
        return encoder -> steps.forEach(step -> step.accept(encoder));
    }

    private List<Pane> panes(Frustum frustum) {
        var panes = new ArrayList<Pane>();
        for (Share share : shares) {
            Vector3fc origin = share.scene().origin;
            for (Group group : share.groups()) {
                for (int i = 0; group.has(Variant.BLENDED) && i < group.members.size(); i++) {
                    Box box = group.members.get(i).box;
                    if (box.seenBy(frustum, origin)) {
                        panes.add(
                                new Pane(
                                        share.scene(),
                                        group,
                                        i,
                                        Vector3f.length(
                                                box.x() + origin.x(),
                                                box.y() + origin.y(),
                                                box.z() + origin.z())));
                    }
                }
            }
        }
        panes.sort(Comparator.comparingDouble(pane -> -pane.distance()));
        return panes;
    }

    private DrawList fill(DrawList list, Predicate<Group> wanted) {
        for (Share share : shares) {
            for (Group group : share.groups()) {
                if (wanted.test(group)) {
                    list.add(share.scene(), group, 0, group.members.size());
                }
            }
        }
        return list;
    }

    private Selection where(
            Predicate<SceneDrawables> sceneTest, BiPredicate<SceneDrawables, Group> groupTest) {
        var kept = new ArrayList<Share>();
        for (Share share : shares) {
            if (sceneTest.test(share.scene())) {
                var groups = new ArrayList<Group>();
                for (Group group : share.groups()) {
                    if (groupTest.test(share.scene(), group)) {
                        groups.add(group);
                    }
                }
                kept.add(new Share(share.scene(), groups));
            }
        }
        return new Selection(kept, lists);
    }
}
