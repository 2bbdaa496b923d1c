package dev.plinth.api.comms;

import com.google.protobuf.ByteString;

/**
 * What a scene's copy elsewhere has sent. Immutable.
 *
 * @param sender an address in lower case, or {@code authoritative-server}; the transport vouches
 *     for it
 * @param payload untrusted
 */
public record PeerMessage(String sender, ByteString payload) {}
