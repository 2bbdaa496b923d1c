package dev.plinth.livekit;

import com.google.protobuf.ByteString;
import dev.onvoid.webrtc.RTCDataChannel;
import dev.onvoid.webrtc.RTCDataChannelBuffer;
import dev.onvoid.webrtc.RTCDataChannelState;
import dev.plinth.livekit.wire.Data;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A data channel. Made on any thread, and then used on the link's loop. */
final class DataLane {
    private final RTCDataChannel channel;
    private final String label;
    private final Runnable stopObserving;

    DataLane(RTCDataChannel channel, Loop loop, Peering.Owner owner) {
        this.channel = channel;
        label = Objects.requireNonNullElse(channel.getLabel(), "");
        boolean carriesPackets = label.equals(label(true)) || label.equals(label(false));
        stopObserving =
                Natives.observe(
                        channel,
                        (_, method, arguments) -> {
                            if (method.getName().equals("onStateChange")) {
                                loop.run(owner::lanesChanged);
                            } else if (method.getName().equals("onMessage")) {
                                // The buffer is native memory, which lasts until this returns.
                                var message = (RTCDataChannelBuffer) arguments[0];
                                owner.received(
                                        carriesPackets
                                                ? ByteString.copyFrom(message.data)
                                                : ByteString.EMPTY);
                            }
                            return null;
                        });
    }

    static String label(boolean reliable) {
        return reliable ? "_reliable" : "_lossy";
    }

    String label() {
        return label;
    }

    boolean isOpen() {
        return channel.getState() == RTCDataChannelState.OPEN;
    }

    /** Bytes that wait to be sent. */
    long backlog() {
        return channel.getBufferedAmount();
    }

    void send(Data data) throws IOException {
        try {
            channel.send(new RTCDataChannelBuffer(ByteBuffer.wrap(data.toByteArray()), true));
        } catch (Exception e) {
            throw new IOException("a data channel failed: " + e.getMessage(), e);
        }
    }

    void close() {
        stopObserving.run();
        Natives.referenceOf(channel).release();
    }
}
