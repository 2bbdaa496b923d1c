package dev.plinth.api.comms;

import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: hears the messages that {@link Comms} receives for scenes. Any thread. */
@ConsumerType
public interface Receiver {
    /** Called on any thread, for every channel, and must not block. */
    void receive(Scene scene, Channel channel, PeerMessage message);
}
