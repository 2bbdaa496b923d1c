package dev.plinth.webspace.share;

import com.google.protobuf.ByteString;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** What sharing needs from the engine. Called on the frame thread. */
public interface Surroundings {
    /** This player's address, while a room is joined. */
    Optional<String> address();

    /** Sends reliably and in order. No recipients means everyone else. */
    void send(ByteString payload, List<String> recipients);

    /** Reads a file of the world from where the world is published. */
    CompletableFuture<byte[]> read(String src);

    /** Reads the document again from where it is published. */
    CompletableFuture<byte[]> readDocument();

    /** Whether a URL is on this machine or its network. */
    boolean isLocal(URI url);

    /** For work that blocks. */
    Executor worker();

    /** For what follows such work. May be called on any thread. */
    Executor frame();

    /** Keeps the player's key. */
    Path dataFolder();

    /** Keeps copies of files that were added. */
    Path cacheFolder();

    /** Tells the user. */
    void notice(String text);

    /** The name of a player, fit to show. */
    String nameOf(String address);

    void reacted(String address, String emoji);
}
