package dev.plinth.webspace.share;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sha256;
import dev.plinth.api.text.Letters;
import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.ElementIds;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.replica.Items;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.save.DocumentFile;
import dev.plinth.webspace.save.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Files that players add. A writer puts each in the world's {@code assets} folder and lists it
 * among the writes; whoever then cannot read it from the world's address asks another player. Frame
 * thread only.
 */
public final class Uploads {
    /** The largest file that can be added. */
    public static final int MAX_BYTES = 32 << 20;

    /** What other players may add to this machine's disk in one session. */
    private static final long QUOTA = 512 << 20;

    private static final double ASK_SECONDS = 5;
    private static final double ANSWER_SECONDS = 30;

    /** A player who has just arrived has yet to find the writer. */
    private static final double WRITER_SECONDS = 15;

    private static final int MAX_STEM = 40;
    private static final Pattern ADDRESS = Pattern.compile("assets/[a-z0-9_-]+\\.[a-z0-9]+");

    private static final class Request {
        final String name;
        final ByteString bytes;
        final CompletableFuture<String> src = new CompletableFuture<>();

        /** Null until one has been found. */
        @Nullable Peer writer;

        double since;

        Request(String name, ByteString bytes, double now) {
            this.name = name;
            this.bytes = bytes;
            since = now;
        }
    }

    private final Surroundings outside;
    private final Wire wire;
    private final Roster roster;
    private final Replica replica;
    private final LiveWorld live;
    private final Optional<DocumentFile> file;
    private final Random random = new SecureRandom();
    private final Map<String, Request> requests = new LinkedHashMap<>();

    /** Listed files that have been looked for, and when to ask for each again. */
    private final Map<String, Double> sought = new HashMap<>();

    private long taken;
    private long listedAsOf;
    private Set<String> listed = Set.of();
    private double now;

    Uploads(
            Surroundings outside,
            Wire wire,
            Roster roster,
            Replica replica,
            Optional<DocumentFile> file) {
        this.outside = outside;
        this.wire = wire;
        this.roster = roster;
        this.replica = replica;
        this.file = file;
        live = replica.live();
    }

    /**
     * Adds a file to the world, through another player if need be.
     *
     * @return its address, on the frame thread; or a failure whose message is for the user
     */
    public CompletableFuture<String> add(String name, ByteString bytes) {
        Optional<String> problem = problemWith(name, bytes);
        if (problem.isPresent()) {
            return CompletableFuture.failedFuture(new IOException(problem.get()));
        }
        if (file.isPresent()) {
            String src = addressFor(name);
            return keep(src, bytes)
                    .thenApply(
                            _ -> {
                                replica.edit(
                                        List.of(
                                                new Edit(
                                                        Items.FILES, src, Sha256.of(bytes).hex())));
                                return src;
                            });
        }
        var request = new Request(name, bytes, now);
        requests.put(ElementIds.random(random), request);
        outside.notice("Sending " + Complaint.quote(name) + " to a player who can save this world");
        return request.src.thenCompose(src -> keep(src, bytes));
    }

    void update(double seconds) {
        now = seconds;
        new LinkedHashMap<>(requests).forEach(this::advance);
        if (listedAsOf != replica.digest()) {
            listedAsOf = replica.digest();
            listed = replica.stored(Items.FILES).values().keySet();
        }
        listed.stream()
                .filter(src -> live.asset(src).isEmpty() && isAddress(src))
                .forEach(this::seek);
    }

    void take(Peer peer, Message.Upload upload, ByteString bytes, boolean allowed) {
        CompletableFuture<String> src;
        if (!allowed || file.isEmpty()) {
            src =
                    CompletableFuture.failedFuture(
                            new IOException("you may not add files to this world"));
        } else if (taken + bytes.size() > QUOTA) {
            src =
                    CompletableFuture.failedFuture(
                            new IOException("this session has taken all the files that it may"));
        } else {
            // A small file takes a whole block, so the quota bounds their number too.
            taken += Math.max(bytes.size(), 64 << 10);
            src = add(upload.name(), bytes);
        }
        var _ =
                src.handle(
                                (address, failure) ->
                                        failure == null
                                                ? new Message.Uploaded(upload.id(), address, "")
                                                : new Message.Uploaded(
                                                        upload.id(), "", Complaint.reason(failure)))
                        .thenAccept(answer -> wire.send(answer, List.of(peer.address())));
    }

    void answered(Peer peer, Message.Uploaded answer) {
        Request request = requests.get(answer.id());
        if (request == null || !peer.equals(request.writer)) {
            return;
        }
        requests.remove(answer.id());
        if (isAddress(answer.src())) {
            request.src.complete(answer.src());
        } else {
            request.src.completeExceptionally(
                    new IOException("the writer says " + Complaint.quote(answer.problem())));
        }
    }

    void serve(Peer peer, String src) {
        Optional<Path> copy =
                live.asset(src).filter(_ -> listed.contains(src) && !wire.busyWith(peer.address()));
        if (copy.isPresent()) {
            var _ =
                    Blocking.start(copy.get(), Files::readAllBytes, outside.worker())
                            .thenAcceptAsync(
                                    bytes ->
                                            wire.sendBulk(
                                                    new Message.Copy(src),
                                                    ByteString.copyFrom(bytes),
                                                    peer.address()),
                                    outside.frame());
        }
    }

    void copied(String src, ByteString bytes) {
        if (sought.containsKey(src)
                && live.asset(src).isEmpty()
                && Sha256.of(bytes).hex().equals(replica.stored(Items.FILES, src))) {
            var _ = keep(src, bytes);
        }
    }

    private void advance(String id, Request request) {
        Peer writer = request.writer;
        if (writer == null) {
            writer =
                    roster.known().stream()
                            .filter(peer -> peer.writer() && peer.listens)
                            .findFirst()
                            .orElse(null);
            request.writer = writer;
            if (writer != null) {
                wire.sendBulk(
                        new Message.Upload(id, request.name), request.bytes, writer.address());
            } else if (now - request.since > WRITER_SECONDS) {
                fail(id, request, "nobody who can save this world is here");
            }
        } else if (wire.busyWith(writer.address())) {
            request.since = now;
        } else if (now - request.since > ANSWER_SECONDS || !roster.known().contains(writer)) {
            fail(id, request, "the player who saves this world did not answer");
        }
    }

    private void fail(String id, Request request, String reason) {
        requests.remove(id);
        request.src.completeExceptionally(new IOException(reason));
    }

    private void seek(String src) {
        Double askAt = sought.get(src);
        if (askAt == null) {
            sought.put(src, Double.POSITIVE_INFINITY);
            var _ =
                    outside.read(src)
                            .thenComposeAsync(
                                    bytes -> keep(src, ByteString.copyFrom(bytes)), outside.frame())
                            .whenCompleteAsync((_, _) -> sought.put(src, now), outside.frame());
            return;
        }
        List<Peer> peers = roster.known();
        if (now >= askAt
                && !peers.isEmpty()
                && peers.stream().noneMatch(peer -> wire.hearing(peer.address()))) {
            sought.put(src, now + ASK_SECONDS);
            List<Peer> writers = peers.stream().filter(Peer::writer).toList();
            List<Peer> likely = writers.isEmpty() ? peers : writers;
            wire.send(
                    new Message.Want(src),
                    List.of(likely.get(random.nextInt(likely.size())).address()));
        }
    }

    /** Stores a copy to show and to pass on, and the file itself if this player is a writer. */
    private CompletableFuture<String> keep(String src, ByteString content) {
        Path cache = outside.cacheFolder();
        boolean saving = live.settings().saveToOrigin();
        return Blocking.start(
                        content.toByteArray(),
                        bytes -> {
                            if (file.isPresent() && saving) {
                                SafeFiles.create(file.get().beside(src), bytes);
                            }
                            Path copy =
                                    cache.resolve(
                                            Sha256.of(bytes).hex()
                                                    + src.substring(src.lastIndexOf('.')));
                            SafeFiles.create(copy, bytes);
                            return copy;
                        },
                        outside.worker())
                .handleAsync(
                        (copy, failure) -> {
                            if (failure != null) {
                                throw new CompletionException(failure);
                            }
                            live.putAsset(src, copy);
                            return src;
                        },
                        outside.frame());
    }

    private Optional<String> problemWith(String name, ByteString bytes) {
        if (MediaKind.of(name).isEmpty()) {
            return Optional.of("it is none of " + MediaKind.extensions());
        }
        if (bytes.size() > MAX_BYTES) {
            return Optional.of("it is larger than " + (MAX_BYTES >> 20) + " MiB");
        }
        return live.settings().saveToOrigin()
                ? Optional.empty()
                : Optional.of("this world does not save changes");
    }

    private String addressFor(String name) {
        String plain = Letters.lower(name);
        int dot = plain.lastIndexOf('.');
        String stem = plain.substring(0, Math.min(dot, MAX_STEM)).replaceAll("[^a-z0-9-]+", "_");
        return "assets/" + stem + "-" + ElementIds.random(random) + plain.substring(dot);
    }

    private static boolean isAddress(String src) {
        return ADDRESS.matcher(src).matches() && MediaKind.of(src).isPresent();
    }
}
