package dev.plinth.component.engineinfo;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.EngineInfo.PBEngineInfo;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Tells a scene, in each reply, which frame and tick it is and how long it has run. */
@Component
public final class EngineInfoSystem implements ComponentSystem {
    private static final ComponentType<PBEngineInfo> ENGINE_INFO =
            ComponentType.of(PBEngineInfo.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(ENGINE_INFO);
    }

    @Override
    public void attach(SceneWorld world) {
        var runtime = new Stopwatch(world.inherited());
        world.onDetach(runtime::handOver);
        if (world.inherited().isEmpty()) {
            world.put(ENGINE_INFO, Entities.ROOT, PBEngineInfo.getDefaultInstance());
        }
        world.on(
                Phase.REPLY,
                0,
                frame ->
                        world.put(
                                ENGINE_INFO,
                                Entities.ROOT,
                                PBEngineInfo.newBuilder()
                                        .setFrameNumber((int) frame.number())
                                        .setTickNumber(world.tickNumber())
                                        .setTotalRuntime((float) runtime.at(frame.seconds()))
                                        .build()));
    }

    /** The time since a scene's first tick. */
    private static final class Stopwatch {
        private double start;

        Stopwatch(ByteString inherited) {
            start =
                    inherited.size() == Double.BYTES
                            ? inherited.asReadOnlyByteBuffer().getDouble()
                            : Double.NaN;
        }

        double at(double seconds) {
            if (Double.isNaN(start)) {
                start = seconds;
            }
            return seconds - start;
        }

        ByteString handOver() {
            return ByteString.copyFrom(ByteBuffer.allocate(Double.BYTES).putDouble(start).flip());
        }
    }
}
