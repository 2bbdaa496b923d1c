package dev.plinth.system.engineapi;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import decentraland.kernel.apis.EngineApi.SendBatchResponse;
import decentraland.kernel.apis.EngineApi.SubscribeRequest;
import decentraland.kernel.apis.EngineApi.SubscribeResponse;
import decentraland.kernel.apis.EngineApi.UnsubscribeRequest;
import decentraland.kernel.apis.EngineApi.UnsubscribeResponse;
import dev.plinth.api.comms.Inbox;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The events that a script polls for. The SDK takes all but {@code comms}, which feeds its {@code
 * MessageBus}, from components, so a subscription to any other is accepted and stays silent.
 */
final class LegacyEvents {
    private static final String COMMS = "comms";

    /** The inbox of each event that the scene has subscribed to. */
    private static final StateKey<Map<String, Inbox>> INBOXES =
            new StateKey<>("dev.plinth.system.engine-api.events", ConcurrentHashMap::new);

    private LegacyEvents() {}

    static SubscribeResponse subscribe(Scene scene, SubscribeRequest request) {
        if (request.getEventId().equals(COMMS)) {
            scene.kept(INBOXES).putIfAbsent(COMMS, new Inbox("MessageBus", 1024, 1 << 20));
        }
        return SubscribeResponse.getDefaultInstance();
    }

    static UnsubscribeResponse unsubscribe(Scene scene, UnsubscribeRequest request) {
        scene.kept(INBOXES).remove(request.getEventId());
        return UnsubscribeResponse.getDefaultInstance();
    }

    static void add(Scene scene, PeerMessage message) {
        Inbox inbox = scene.kept(INBOXES).get(COMMS);
        if (inbox != null) {
            inbox.add(scene, message);
        }
    }

    static SendBatchResponse poll(Scene scene) {
        Inbox inbox = scene.kept(INBOXES).get(COMMS);
        if (inbox == null) {
            return SendBatchResponse.getDefaultInstance();
        }
        var response = SendBatchResponse.newBuilder();
        for (PeerMessage message : inbox.drain()) {
            var data =
                    JsonNodeFactory.instance
                            .objectNode()
                            .put("sender", message.sender())
                            .put("message", message.payload().toStringUtf8());
            response.addEventsBuilder()
                    .getGenericBuilder()
                    .setEventId(COMMS)
                    .setEventData(data.toString());
        }
        return response.build();
    }
}
