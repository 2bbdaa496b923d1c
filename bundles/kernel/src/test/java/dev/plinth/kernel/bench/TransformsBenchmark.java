package dev.plinth.kernel.bench;

import dev.plinth.api.crdt.Entities;
import dev.plinth.kernel.ecs.SceneEcs;
import dev.plinth.kernel.ecs.WorldAccess;
import java.util.concurrent.TimeUnit;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of one entity in a frame, among 2,000 under one parent. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TransformsBenchmark.ENTITIES)
public class TransformsBenchmark {
    static final int ENTITIES = 2000;
    private static final int PARENT = 512;

    private final SceneEcs ecs = new SceneEcs();
    private final WorldAccess world = ecs.newAccess();
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf().rotateY(1);
    private final Vector3f scale = new Vector3f(1);

    @Setup
    public void populate() {
        moveParent();
        moveEach();
    }

    @Benchmark
    public float moveEach() {
        position.y = -position.y + 1;
        for (int i = 1; i <= ENTITIES; i++) {
            world.place(PARENT + i, position, rotation, scale, PARENT);
        }
        return settle();
    }

    @Benchmark
    public float moveParent() {
        position.x = -position.x + 1;
        world.place(PARENT, position, rotation, scale, Entities.ROOT);
        return settle();
    }

    @Benchmark
    public float settle() {
        ecs.settle();
        return world.matrix(PARENT + ENTITIES).m30();
    }
}
