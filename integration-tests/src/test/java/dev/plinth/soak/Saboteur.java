package dev.plinth.soak;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.EngineApi.CrdtGetStateResponse;
import decentraland.kernel.apis.EngineApi.CrdtSendToRendererRequest;
import decentraland.kernel.apis.EngineApi.CrdtSendToResponse;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.propertytypes.ServiceRanking;

/** A bundle with each fault that a soak looks for: it leaks, deadlocks, and loses batches. */
@Component(immediate = true)
@ModuleName("EngineApi")
@ServiceRanking(1)
public final class Saboteur implements KernelModule {
    private final List<Object> hoard = new ArrayList<>();
    private final AtomicInteger batches = new AtomicInteger();

    @Activate
    public Saboteur() throws IOException {
        hoard.add(new byte[32 << 20]);
        hoard.add(ByteBuffer.allocateDirect(160 << 20));
        for (int i = 0; i < 40; i++) {
            hoard.add(Pipe.open());
            Thread.ofPlatform().daemon().start(this::hold);
        }
        try (InputStream file = Saboteur.class.getResourceAsStream("Saboteur$Copier.class")) {
            byte[] code = file.readAllBytes();
            for (int i = 0; i < 10_000; i++) {
                hoard.add(new Copier().define(code));
            }
        }
        var bothHoldOne = new Phaser(2);
        Thread.ofPlatform().daemon().start(() -> lock(hoard, batches, bothHoldOne));
        Thread.ofPlatform().daemon().start(() -> lock(batches, hoard, bothHoldOne));
    }

    private void hold() {
        while (!hoard.isEmpty()) {
            LockSupport.park();
        }
    }

    private static void lock(Object first, Object second, Phaser bothHoldOne) {
        synchronized (first) {
            bothHoldOne.arriveAndAwaitAdvance();
            synchronized (second) {
                bothHoldOne.arrive();
            }
        }
    }

    @Override
    public void export(Exports exports) {
        exports.rpc("sendBatch", Map.class, (_, _) -> Map.of("events", List.of()));
        exports.deferred(
                "crdtSendToRenderer",
                CrdtSendToRendererRequest.class,
                (scene, request) -> {
                    int number = batches.incrementAndGet();
                    return scene.crdt()
                            .exchange(number == 1 ? ByteString.EMPTY : request.getData())
                            .thenApply(
                                    writes ->
                                            CrdtSendToResponse.newBuilder()
                                                    .addData(
                                                            number == 3 ? ByteString.EMPTY : writes)
                                                    .build());
                });
        exports.deferred(
                "crdtGetState",
                Map.class,
                (scene, _) ->
                        scene.crdt()
                                .state()
                                .thenApply(
                                        state ->
                                                CrdtGetStateResponse.newBuilder()
                                                        .addData(state.messages())
                                                        .build()));
    }

    private static final class Copier extends ClassLoader {
        Class<?> define(byte[] code) {
            return defineClass(null, code, 0, code.length);
        }
    }
}
