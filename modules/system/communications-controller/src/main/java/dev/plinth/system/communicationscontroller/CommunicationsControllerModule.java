package dev.plinth.system.communicationscontroller;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommunicationsController.PeerMessageData;
import decentraland.kernel.apis.CommunicationsController.RealSendRequest;
import decentraland.kernel.apis.CommunicationsController.RealSendResponse;
import decentraland.kernel.apis.CommunicationsController.SendBinaryRequest;
import decentraland.kernel.apis.CommunicationsController.SendBinaryResponse;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Inbox;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Carries the SDK's {@code MessageBus} and {@code syncEntity} to a scene's other copies, if it has
 * any.
 */
@Component
@ModuleName("CommunicationsController")
public final class CommunicationsControllerModule implements KernelModule, Receiver {
    /** The SDK reads a sender's length from one byte. */
    private static final int MAX_SENDER_BYTES = 255;

    private static final StateKey<Inbox> INBOX =
            new StateKey<>(
                    "dev.plinth.system.communications-controller.inbox",
                    () -> new Inbox("sendBinary", 4096, 4 << 20));

    private final Services services;

    @Activate
    public CommunicationsControllerModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.rpc("send", RealSendRequest.class, this::sendText);
        exports.rpc("sendBinary", SendBinaryRequest.class, this::exchange);
    }

    @Override
    public void receive(Scene scene, Channel channel, PeerMessage message) {
        if (channel == Channel.BINARY
                && message.sender().getBytes(UTF_8).length <= MAX_SENDER_BYTES) {
            scene.kept(INBOX).add(scene, message);
        }
    }

    private RealSendResponse sendText(Scene scene, RealSendRequest request) {
        send(scene, Channel.MESSAGE_BUS, request.getMessageBytes(), List.of());
        return RealSendResponse.getDefaultInstance();
    }

    private SendBinaryResponse exchange(Scene scene, SendBinaryRequest request) {
        request.getDataList().forEach(payload -> send(scene, Channel.BINARY, payload, List.of()));
        for (PeerMessageData addressed : request.getPeerDataList()) {
            List<String> recipients = List.copyOf(addressed.getAddressList());
            addressed
                    .getDataList()
                    .forEach(payload -> send(scene, Channel.BINARY, payload, recipients));
        }
        var response = SendBinaryResponse.newBuilder();
        scene.kept(INBOX).drain().forEach(message -> response.addData(framed(message)));
        return response.build();
    }

    private void send(Scene scene, Channel channel, ByteString payload, List<String> recipients) {
        if (payload.size() > Comms.MAX_PAYLOAD) {
            // No rejection: MessageBus would swallow it, and syncEntity would lose the rest of its
            // tick.
            scene.warn(
                    "a message of "
                            + payload.size()
                            + " bytes was not sent; the limit is "
                            + Comms.MAX_PAYLOAD);
        } else {
            services.find(Comms.class)
                    .ifPresent(comms -> comms.send(scene, channel, payload, recipients));
        }
    }

    private static ByteString framed(PeerMessage message) {
        ByteString sender = ByteString.copyFromUtf8(message.sender());
        return ByteString.copyFrom(new byte[] {(byte) sender.size()})
                .concat(sender)
                .concat(message.payload());
    }
}
