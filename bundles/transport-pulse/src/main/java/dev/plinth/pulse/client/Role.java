package dev.plinth.pulse.client;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;

/** What a client tells the server of itself. */
interface Role {
    /** The client is somewhere that Pulse cannot be told of. The message is for the user. */
    final class Misplaced extends Exception {
        private static final long serialVersionUID = 1;

        Misplaced(String message) {
            super(message);
        }
    }

    /** Writes the handshake. */
    void greet(ByteString login) throws Misplaced;

    /** Writes what Pulse has for one of the engine's packets. */
    default void send(Packet packet) throws Misplaced {}

    /** Four times a second, once the server has let us in. */
    default void tick() throws Misplaced {}
}
