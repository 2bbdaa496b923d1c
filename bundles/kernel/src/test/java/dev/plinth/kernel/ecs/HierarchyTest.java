package dev.plinth.kernel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private static final Quaternionf UNTURNED = new Quaternionf();
    private static final Vector3f ONE = new Vector3f(1);

    private final SceneEcs ecs = new SceneEcs();
    private final WorldAccess world = ecs.newAccess();

    @Test
    void aChildIsScaledTurnedAndMovedByItsParent() {
        world.place(513, new Vector3f(0, 0, 1), UNTURNED, ONE, 512);
        world.place(
                512,
                new Vector3f(5, 0, 0),
                new Quaternionf().rotateY((float) Math.PI / 2),
                new Vector3f(2),
                0);

        assertThat(positionOf(513).distance(7, 0, 0)).isCloseTo(0, within(1e-5f));
    }

    @Test
    void partsThatAreNoNumbersBecomeTheIdentitys() {
        world.place(
                512,
                new Vector3f(Float.NaN),
                new Quaternionf(0, 0, 0, 0),
                new Vector3f(Float.POSITIVE_INFINITY),
                0);
        world.place(513, new Vector3f(1, 2, 3), new Quaternionf(Float.NaN, 0, 0, 1), ONE, 512);

        assertThat(world.matrix(513).equals(new Matrix4x3f().translation(1, 2, 3), 0)).isTrue();
    }

    @Test
    void aChainOfEveryEntityNeedsNoStack() {
        for (int entity = 65535; entity >= 512; entity--) {
            moveTo(entity, 1, entity == 512 ? 0 : entity - 1);
        }

        assertThat(positionOf(65535).x).isEqualTo(65024);
    }

    @Test
    void aSystemsDepartureUndoesItsWorkAndNobodyElses() {
        WorldAccess other = ecs.newAccess();
        moveTo(512, 4, 0);
        other.overrideRotation(512, new Quaternionf().rotateY(1));
        other.place(513, ONE, UNTURNED, ONE, 512);

        other.clearAll();

        assertThat(world.matrix(512).equals(new Matrix4x3f().translation(4, 0, 0), 0)).isTrue();
        assertThat(ecs.size()).isEqualTo(1);
    }

    /** Against a model that works everything out afresh. Members of a cycle stand at the root. */
    @Property(tries = 500, seed = "153")
    void anyHistoryOfParentingGivesWhatItsLastStateAloneWould(@ForAll long seed) {
        var random = new Random(seed);
        var parents = new HashMap<Integer, Integer>();
        try (var fresh = new SceneEcs()) {
            WorldAccess access = fresh.newAccess();
            for (int step = 0; step < 40; step++) {
                int entity = 512 + random.nextInt(6);
                if (random.nextInt(6) == 0) {
                    parents.remove(entity);
                    access.unplace(entity);
                } else {
                    parents.put(entity, random.nextInt(5) == 0 ? 0 : 512 + random.nextInt(6));
                    access.place(
                            entity,
                            new Vector3f(offsetOf(entity), 0, 0),
                            UNTURNED,
                            ONE,
                            parents.get(entity));
                }
                if (random.nextInt(3) == 0) {
                    fresh.settle();
                }
                int asked = 512 + random.nextInt(6);
                if (random.nextBoolean()) {
                    assertThat(access.matrix(asked).m30())
                            .as("%d in %s", asked, parents)
                            .isEqualTo(expectedX(asked, parents));
                }
            }
            access.clearAll();
            assertThat(fresh.size()).isZero();
        }
    }

    private static float expectedX(int entity, Map<Integer, Integer> parents) {
        if (!parents.containsKey(entity)) {
            return 0;
        }
        boolean inCycle =
                Stream.iterate(parents.get(entity), Objects::nonNull, parents::get)
                        .limit(6)
                        .anyMatch(above -> above == entity);
        return offsetOf(entity) + (inCycle ? 0 : expectedX(parents.get(entity), parents));
    }

    private static float offsetOf(int entity) {
        return 1 << (entity - 512);
    }

    private void moveTo(int entity, float x, int parent) {
        world.place(entity, new Vector3f(x, 0, 0), UNTURNED, ONE, parent);
    }

    private Vector3f positionOf(int entity) {
        return world.matrix(entity).getTranslation(new Vector3f());
    }
}
