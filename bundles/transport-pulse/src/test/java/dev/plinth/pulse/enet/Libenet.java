package dev.plinth.pulse.enet;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import com.google.protobuf.ByteString;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.stream.Stream;

/**
 * A host of Debian's libenet 1.3 on loopback, with one peer. The offsets are those of its enet.h.
 */
@SuppressWarnings("restricted")
final class Libenet implements AutoCloseable {
    static final int UNRELIABLE = 0;
    static final int RELIABLE = 1;
    static final int UNSEQUENCED = 2;

    final Ear ear = new Ear();
    private final Arena arena = Arena.ofConfined();
    private final SymbolLookup library = SymbolLookup.libraryLookup("libenet.so.7", arena);
    private final MemorySegment host;
    private MemorySegment peer;

    Libenet() {
        call("enet_initialize", JAVA_INT);
        host = (MemorySegment) call("enet_host_create", ADDRESS, address(0), 1L, 3L, 0, 0);
    }

    int port() {
        // The host starts with its socket and then its address.
        return Short.toUnsignedInt(host.reinterpret(12).get(JAVA_SHORT, 8));
    }

    void connect(int port) {
        call("enet_host_connect", ADDRESS, host, address(port), 3L, 0);
    }

    void send(int channel, ByteString bytes, int flags) {
        Object packet =
                call(
                        "enet_packet_create",
                        ADDRESS,
                        arena.allocateFrom(JAVA_BYTE, bytes.toByteArray()),
                        (long) bytes.size(),
                        flags);
        call("enet_peer_send", JAVA_INT, peer, channel, packet);
    }

    void disconnect(int reason) {
        call("enet_peer_disconnect", null, peer, reason);
    }

    /** Sends and receives for a moment. */
    void service() {
        MemorySegment event = arena.allocate(32, 8);
        while ((int) call("enet_host_service", JAVA_INT, host, event, 5) > 0) {
            switch (event.get(JAVA_INT, 0)) {
                case 1 -> {
                    peer = event.get(ADDRESS, 8);
                    ear.connected();
                }
                case 2 -> ear.disconnected(event.get(JAVA_INT, 20));
                default -> {
                    MemorySegment packet = event.get(ADDRESS, 24).reinterpret(32);
                    ear.received(
                            ByteString.copyFrom(
                                    packet.get(ADDRESS, 16)
                                            .reinterpret(packet.get(JAVA_LONG, 24))
                                            .asByteBuffer()));
                    call("enet_packet_destroy", null, packet);
                }
            }
        }
    }

    @Override
    public void close() {
        call("enet_host_destroy", null, host);
        arena.close();
    }

    private MemorySegment address(int port) {
        MemorySegment address = arena.allocate(8, 4);
        address.copyFrom(MemorySegment.ofArray(new byte[] {127, 0, 0, 1}));
        address.set(JAVA_SHORT, 4, (short) port);
        return address;
    }

    private Object call(String name, MemoryLayout result, Object... arguments) {
        MemoryLayout[] layouts =
                Stream.of(arguments)
                        .map(
                                argument ->
                                        switch (argument) {
                                            case Integer _ -> JAVA_INT;
                                            case Long _ -> JAVA_LONG;
                                            default -> ADDRESS;
                                        })
                        .toArray(MemoryLayout[]::new);
        try {
            return Linker.nativeLinker()
                    .downcallHandle(
                            library.findOrThrow(name),
                            result == null
                                    ? FunctionDescriptor.ofVoid(layouts)
                                    : FunctionDescriptor.of(result, layouts))
                    .invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new AssertionError(name, e);
        }
    }
}
