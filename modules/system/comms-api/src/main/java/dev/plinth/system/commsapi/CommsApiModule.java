package dev.plinth.system.commsapi;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.ConsumeMessagesRequest;
import decentraland.kernel.apis.CommsApi.ConsumeMessagesResponse;
import decentraland.kernel.apis.CommsApi.PublishDataRequest;
import decentraland.kernel.apis.CommsApi.PublishDataResponse;
import decentraland.kernel.apis.CommsApi.SubscribeToTopicRequest;
import decentraland.kernel.apis.CommsApi.SubscribeToTopicResponse;
import decentraland.kernel.apis.CommsApi.UnsubscribeFromTopicRequest;
import decentraland.kernel.apis.CommsApi.UnsubscribeFromTopicResponse;
import decentraland.kernel.apis.CommsApi.VideoTrackSourceType;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsRequest;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsResponse;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Inbox;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Text messages by topic, and the video streams in a scene's room. */
@Component
@ModuleName("CommsApi")
public final class CommsApiModule implements KernelModule, Receiver {
    private static final int MAX_TOPICS = 64;
    private static final int MAX_TOPIC_BYTES = 512;

    private static final StateKey<Map<String, Inbox>> TOPICS =
            new StateKey<>("dev.plinth.system.comms-api.topics", ConcurrentHashMap::new);

    private final Services services;

    @Activate
    public CommsApiModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.rpc(
                "getActiveVideoStreams",
                VideoTracksActiveStreamsRequest.class,
                (scene, _) -> videoStreams(scene));
        exports.rpc("subscribeToTopic", SubscribeToTopicRequest.class, CommsApiModule::subscribe);
        exports.rpc(
                "unsubscribeFromTopic",
                UnsubscribeFromTopicRequest.class,
                CommsApiModule::unsubscribe);
        exports.rpc("publishData", PublishDataRequest.class, this::publish);
        exports.rpc("consumeMessages", ConsumeMessagesRequest.class, CommsApiModule::consume);
        exports.enumeration(VideoTrackSourceType.getDescriptor());
    }

    @Override
    public void receive(Scene scene, Channel channel, PeerMessage message) {
        if (channel == Channel.TOPIC) {
            TopicMessage.decode(message.payload())
                    .ifPresent(
                            decoded -> {
                                Inbox inbox = scene.kept(TOPICS).get(decoded.topic());
                                if (inbox != null) {
                                    inbox.add(
                                            scene,
                                            new PeerMessage(message.sender(), decoded.data()));
                                }
                            });
        }
    }

    private VideoTracksActiveStreamsResponse videoStreams(Scene scene) {
        var response = VideoTracksActiveStreamsResponse.newBuilder();
        services.find(Comms.class)
                .ifPresent(comms -> response.addAllStreams(comms.videoStreams(scene)));
        return response.build();
    }

    private static SubscribeToTopicResponse subscribe(
            Scene scene, SubscribeToTopicRequest request) {
        String topic = checked(request.getTopicBytes());
        Map<String, Inbox> topics = scene.kept(TOPICS);
        if (topics.size() >= MAX_TOPICS && !topics.containsKey(topic)) {
            throw new Rejection("a scene may subscribe to at most " + MAX_TOPICS + " topics");
        }
        topics.putIfAbsent(topic, new Inbox("a CommsApi topic", 1024, 1 << 20));
        return SubscribeToTopicResponse.getDefaultInstance();
    }

    private static UnsubscribeFromTopicResponse unsubscribe(
            Scene scene, UnsubscribeFromTopicRequest request) {
        scene.kept(TOPICS).remove(request.getTopic());
        return UnsubscribeFromTopicResponse.getDefaultInstance();
    }

    private PublishDataResponse publish(Scene scene, PublishDataRequest request) {
        ByteString payload =
                new TopicMessage(checked(request.getTopicBytes()), request.getDataBytes()).encode();
        if (payload.size() > Comms.MAX_PAYLOAD) {
            throw new Rejection(
                    "the topic and data take "
                            + payload.size()
                            + " bytes; the limit is "
                            + Comms.MAX_PAYLOAD);
        }
        services.find(Comms.class)
                .ifPresent(comms -> comms.send(scene, Channel.TOPIC, payload, List.of()));
        return PublishDataResponse.getDefaultInstance();
    }

    private static ConsumeMessagesResponse consume(Scene scene, ConsumeMessagesRequest request) {
        var response = ConsumeMessagesResponse.newBuilder();
        Inbox inbox = scene.kept(TOPICS).get(request.getTopic());
        if (inbox != null) {
            for (PeerMessage message : inbox.drain()) {
                response.addMessagesBuilder()
                        .setSender(message.sender())
                        .setData(message.payload().toStringUtf8());
            }
        }
        return response.build();
    }

    private static String checked(ByteString topic) {
        if (topic.isEmpty() || topic.size() > MAX_TOPIC_BYTES) {
            throw new Rejection("a topic must be 1 to " + MAX_TOPIC_BYTES + " bytes long");
        }
        return topic.toStringUtf8();
    }
}
