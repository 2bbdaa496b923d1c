package dev.plinth.physx;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import dev.plinth.api.physics.PhysicsScene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A space's bodies: a tree finds the candidates, and PhysX tests each. */
final class PhysXScene implements PhysicsScene {
    private static final Vector3dc ZERO = new Vector3d();
    private static final Matrix4x3fc IDENTITY = new Matrix4x3f();

    private final IdentityHashMap<Body, Member> members = new IdentityHashMap<>();
    private final BoundsTree<Member> tree = new BoundsTree<>();
    private final Models models = new Models();
    private final ExactTests tests = new ExactTests();

    private static final class Member {
        final Body body;
        final Shape shape;
        final BoundsTree.Leaf<Member> leaf = new BoundsTree.Leaf<>(this);

        Member(Body body, Shape shape) {
            this.body = body;
            this.shape = shape;
        }
    }

    @Override
    public void put(Body body) {
        Member member =
                members.computeIfAbsent(
                        body, _ -> new Member(body, new Shape(body.collider().geometry(), models)));
        Shape shape = member.shape;
        if (shape.place(body.origin(), body.matrix())) {
            tree.put(member.leaf, shape.centre, shape.half, body.collider().layers());
        } else {
            tree.remove(member.leaf);
        }
    }

    @Override
    public void remove(Body body) {
        Member member = members.remove(body);
        if (member != null) {
            tree.remove(member.leaf);
            models.release(member.shape.model);
        }
    }

    @Override
    public Optional<Hit> ray(
            Vector3dc from, Vector3dc direction, double distance, BodyFilter filter) {
        return nearest(null, new Bounds.Path(from, direction, ZERO), distance, filter);
    }

    @Override
    public List<Hit> rayAll(
            Vector3dc from, Vector3dc direction, double distance, BodyFilter filter) {
        var path = new Bounds.Path(from, direction, ZERO);
        var hits = new ArrayList<Hit>();
        search(
                path,
                distance,
                filter,
                (member, entry, reach) -> {
                    Hit hit = tests.cast(member.body, member.shape, null, path, entry, reach);
                    if (hit != null) {
                        hits.add(hit);
                    }
                    return reach;
                });
        hits.sort(Comparator.comparingDouble(Hit::distance));
        return hits;
    }

    @Override
    public Optional<Hit> sweep(
            Geometry.Capsule capsule,
            Vector3dc from,
            Vector3dc direction,
            double distance,
            BodyFilter filter) {
        var moving = new Shape(capsule, models);
        try {
            return moving.place(from, IDENTITY)
                    ? nearest(
                            moving, new Bounds.Path(from, direction, moving.half), distance, filter)
                    : Optional.empty();
        } finally {
            models.release(moving.model);
        }
    }

    @Override
    public List<Penetration> penetrations(
            Geometry.Capsule capsule, Vector3dc centre, BodyFilter filter) {
        return touching(
                capsule,
                centre,
                IDENTITY,
                filter,
                (member, volume) -> tests.penetration(member.body, member.shape, volume));
    }

    @Override
    public List<Body> overlaps(
            Geometry volume, Vector3dc origin, Matrix4x3fc matrix, BodyFilter filter) {
        return touching(
                volume,
                origin,
                matrix,
                filter,
                (member, placed) -> tests.overlap(member.shape, placed) ? member.body : null);
    }

    private Optional<Hit> nearest(
            @Nullable Shape moving, Bounds.Path path, double distance, BodyFilter filter) {
        var nearer = new ArrayDeque<Hit>(1);
        search(
                path,
                distance,
                filter,
                (member, entry, reach) -> {
                    Hit hit = tests.cast(member.body, member.shape, moving, path, entry, reach);
                    if (hit == null) {
                        return reach;
                    }
                    nearer.push(hit);
                    return hit.distance();
                });
        return Optional.ofNullable(nearer.peek());
    }

    private <T> List<T> touching(
            Geometry geometry,
            Vector3dc origin,
            Matrix4x3fc matrix,
            BodyFilter filter,
            BiFunction<Member, Shape, @Nullable T> test) {
        var found = new ArrayList<T>();
        var volume = new Shape(geometry, models);
        try {
            if (volume.place(origin, matrix)) {
                search(
                        new Bounds.Path(volume.centre, ZERO, volume.half),
                        0,
                        filter,
                        (member, _, reach) -> {
                            T result = test.apply(member, volume);
                            if (result != null) {
                                found.add(result);
                            }
                            return reach;
                        });
            }
            return found;
        } finally {
            models.release(volume.model);
        }
    }

    private void search(
            Bounds.Path path,
            double distance,
            BodyFilter filter,
            BoundsTree.Visitor<Member> visitor) {
        tree.search(
                path,
                distance,
                filter.layers(),
                (member, entry, reach) ->
                        filter.accepts().test(member.body)
                                ? visitor.visit(member, entry, reach)
                                : reach);
    }

    @Override
    public void close() {
        members.clear();
        models.clear();
        tests.close();
    }
}
