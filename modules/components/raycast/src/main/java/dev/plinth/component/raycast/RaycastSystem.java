package dev.plinth.component.raycast;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.Raycast.PBRaycast;
import decentraland.sdk.components.RaycastResult.PBRaycastResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Answers a scene's rays, in the reply to the tick that asked. */
@Component
public final class RaycastSystem implements ComponentSystem {
    private static final ComponentType<PBRaycast> RAYCAST =
            ComponentType.of(PBRaycast.getDefaultInstance());
    private static final ComponentType<PBRaycastResult> RESULT =
            ComponentType.of(PBRaycastResult.getDefaultInstance());

    /** Rays and hits in one tick. The rest wait their turn, so that no scene can stall a frame. */
    private static final int WORK_PER_TICK = 8192;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(RAYCAST, RESULT);
    }

    @Override
    public void attach(SceneWorld world) {
        var rays = new Rays(world);
        world.observe(RAYCAST, rays);
        world.on(Phase.REPLY, 0, _ -> rays.answer());
        world.onDetach(rays::handOver);
    }

    /** The rays of one scene that are still to be cast, longest waiting first. */
    private static final class Rays implements ComponentObserver<PBRaycast> {
        private final SceneWorld world;
        private final Caster caster;
        private final SequencedMap<Integer, PBRaycast> waiting = new LinkedHashMap<>();

        /** One-shot rays that have had their answer, which a successor must not repeat. */
        private final Set<Integer> answered = new HashSet<>();

        Rays(SceneWorld world) {
            this.world = world;
            caster = new Caster(world);
            IntBuffer inherited = world.inherited().asReadOnlyByteBuffer().asIntBuffer();
            while (inherited.hasRemaining()) {
                answered.add(inherited.get());
            }
        }

        @Override
        public void changed(int entity, PBRaycast ray) {
            if (!world.replaying() || !answered.contains(entity)) {
                answered.remove(entity);
                waiting.put(entity, ray);
            }
        }

        @Override
        public void removed(int entity) {
            // The result stays: a scene may delete its ray first and read the answer afterwards.
            waiting.remove(entity);
            answered.remove(entity);
        }

        void answer() {
            Optional<Collisions> collisions = world.scene().space().collisions();
            int work = 0;
            for (int left = waiting.size(); left > 0 && work < WORK_PER_TICK; left--) {
                Map.Entry<Integer, PBRaycast> next = waiting.pollFirstEntry();
                int entity = next.getKey();
                PBRaycast ray = next.getValue();
                if (ray.getContinuous()) {
                    waiting.put(entity, ray);
                } else {
                    answered.add(entity);
                }
                if (!ray.getContinuous() || world.attended()) {
                    PBRaycastResult result = caster.cast(entity, ray, collisions);
                    world.put(RESULT, entity, result);
                    work += 1 + result.getHitsCount();
                }
            }
        }

        ByteString handOver() {
            var bytes = ByteBuffer.allocate(answered.size() * Integer.BYTES);
            answered.forEach(bytes::putInt);
            return ByteString.copyFrom(bytes.flip());
        }
    }
}
