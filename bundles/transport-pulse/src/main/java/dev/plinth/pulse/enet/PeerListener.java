package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;

/** Hears one connection, on its socket's thread. It ends with one of the last two methods. */
public interface PeerListener {
    void connected();

    void received(ByteString packet);

    /** The other end has said goodbye, with a number of its own choice. */
    void disconnected(int reason);

    /** The connection failed or was never made, for a reason that a user can read. */
    void lost(String reason);
}
