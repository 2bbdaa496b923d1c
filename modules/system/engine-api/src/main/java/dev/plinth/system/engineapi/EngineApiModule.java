package dev.plinth.system.engineapi;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.EngineApi.CrdtGetStateResponse;
import decentraland.kernel.apis.EngineApi.CrdtMessageFromRendererResponse;
import decentraland.kernel.apis.EngineApi.CrdtSendToRendererRequest;
import decentraland.kernel.apis.EngineApi.CrdtSendToResponse;
import decentraland.kernel.apis.EngineApi.IsServerResponse;
import decentraland.kernel.apis.EngineApi.SubscribeRequest;
import decentraland.kernel.apis.EngineApi.UnsubscribeRequest;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/EngineApi}: carries CRDT batches between a script and its scene's store. */
@Component
@ModuleName("EngineApi")
public final class EngineApiModule implements KernelModule, Receiver {
    @Override
    public void export(Exports exports) {
        exports.deferred(
                "crdtSendToRenderer",
                CrdtSendToRendererRequest.class,
                (scene, request) ->
                        scene.crdt()
                                .exchange(request.getData())
                                .thenApply(
                                        writes ->
                                                CrdtSendToResponse.newBuilder()
                                                        .addAllData(unlessEmpty(writes))
                                                        .build()));
        exports.deferred(
                "crdtGetState",
                Map.class,
                (scene, _) -> scene.crdt().state().thenApply(EngineApiModule::describe));
        // Replies to crdtSendToRenderer carry the engine's writes, so an empty batch fetches them.
        exports.deferred(
                "crdtGetMessageFromRenderer",
                Map.class,
                (scene, _) ->
                        scene.crdt()
                                .exchange(ByteString.EMPTY)
                                .thenApply(
                                        writes ->
                                                CrdtMessageFromRendererResponse.newBuilder()
                                                        .addAllData(unlessEmpty(writes))
                                                        .build()));
        exports.rpc(
                "isServer",
                Map.class,
                (scene, _) ->
                        IsServerResponse.newBuilder()
                                .setIsServer(scene.space().authoritative())
                                .build());
        exports.rpc("sendBatch", Map.class, (scene, _) -> LegacyEvents.poll(scene));
        exports.rpc("subscribe", SubscribeRequest.class, LegacyEvents::subscribe);
        exports.rpc("unsubscribe", UnsubscribeRequest.class, LegacyEvents::unsubscribe);
    }

    @Override
    public void receive(Scene scene, Channel channel, PeerMessage message) {
        if (channel == Channel.MESSAGE_BUS) {
            LegacyEvents.add(scene, message);
        }
    }

    private static CrdtGetStateResponse describe(CrdtChannel.State state) {
        return CrdtGetStateResponse.newBuilder()
                .setHasEntities(state.preloaded())
                .addAllData(unlessEmpty(state.messages()))
                .build();
    }

    private static List<ByteString> unlessEmpty(ByteString messages) {
        return messages.isEmpty() ? List.of() : List.of(messages);
    }
}
