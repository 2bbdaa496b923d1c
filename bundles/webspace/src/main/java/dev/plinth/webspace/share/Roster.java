package dev.plinth.webspace.share;

import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.WorldDocument;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Who else is here, and which of them have proved to be owners. Frame thread only. */
final class Roster {
    private static final double SILENCE_SECONDS = 10;
    private static final double RETRY_SECONDS = 1;

    /** A writer lists its key as it joins, and a site takes a while to show that. */
    private static final double LONGEST_RECHECK_SECONDS = 60;

    private static final int MAX_PEERS = 1024;

    /** In a larger crowd, arrivals are not announced. */
    private static final int ANNOUNCED = 12;

    private final Surroundings outside;
    private final Wire wire;
    private final LiveWorld live;
    private final Map<String, Peer> peers = new TreeMap<>();
    private Set<String> published = Set.of();
    private Set<String> listings = Set.of();
    private Set<OwnerKey> owners = Set.of();
    private double recheckAt;
    private double recheckSeconds = RETRY_SECONDS;
    private boolean rechecking;

    Roster(Surroundings outside, Wire wire, LiveWorld live) {
        this.outside = outside;
        this.wire = wire;
        this.live = live;
    }

    /** Those who have answered a challenge, by address. */
    List<Peer> known() {
        return peers.values().stream().filter(peer -> peer.key != null).toList();
    }

    Optional<Peer> find(String address) {
        return Optional.ofNullable(peers.get(address));
    }

    boolean lists(OwnerKey key) {
        var now = new HashSet<>(live.settings().ownerKeys());
        now.addAll(published);
        if (!now.equals(listings)) {
            listings = now;
            owners = OwnerKey.listed(now, live.address().hubId());
        }
        return owners.contains(key);
    }

    /** Returns whether the sender is new here. */
    boolean greet(String address, Message.Hello hello, double now) {
        Peer peer = peers.get(address);
        boolean arrived = peer == null || !peer.hello.session().equals(hello.session());
        if (peer == null || arrived) {
            if (peers.size() >= MAX_PEERS) {
                return false;
            }
            wire.forget(address);
            peer = new Peer(address, hello);
            peers.put(address, peer);
        }
        peer.hello = hello;
        peer.heardAt = now;
        return arrived;
    }

    void check(Peer peer, Message.Proof proof) {
        OwnerKey key = proof.publicKey();
        if (peer.key == null && peer.isProvedBy(proof)) {
            peer.key = key;
            peer.owner = lists(key);
            recheckAt = 0;
            recheckSeconds = RETRY_SECONDS;
            catchUpWith(peer);
            if (peers.size() < ANNOUNCED) {
                outside.notice(outside.nameOf(peer.address()) + " joined");
            }
        }
    }

    void update(double now) {
        for (Peer peer : List.copyOf(peers.values())) {
            if (now - peer.heardAt > SILENCE_SECONDS) {
                peers.remove(peer.address());
                wire.forget(peer.address());
                if (peer.key != null) {
                    outside.notice(outside.nameOf(peer.address()) + " left");
                }
            } else if (peer.key == null && now - peer.challengedAt > RETRY_SECONDS) {
                peer.challengedAt = now;
                wire.send(new Message.Challenge(peer.challenge), List.of(peer.address()));
            } else if (peer.key != null && peer.owner != lists(peer.key)) {
                peer.owner = !peer.owner;
                catchUpWith(peer);
            }
        }
        boolean doubt = known().stream().anyMatch(peer -> peer.hello.writer() && !peer.owner);
        if (doubt && !rechecking && now >= recheckAt && live.address().file().isEmpty()) {
            recheckAt = now + recheckSeconds;
            recheckSeconds = Math.min(2 * recheckSeconds, LONGEST_RECHECK_SECONDS);
            recheck();
        }
    }

    private void catchUpWith(Peer peer) {
        boolean otherEdition =
                peer.writer() && !peer.hello.document().equals(live.opened().digest());
        wire.send(new Message.Ask(otherEdition), List.of(peer.address()));
    }

    /** Only the published document can say that someone who claims to write it does. */
    private void recheck() {
        rechecking = true;
        URI location = live.address().location();
        var _ =
                outside.readDocument()
                        .thenApplyAsync(
                                Blocking.function(
                                        html ->
                                                WorldDocument.parse(html, location)
                                                        .settings()
                                                        .ownerKeys()),
                                outside.worker())
                        .whenCompleteAsync(
                                (keys, failure) -> {
                                    rechecking = false;
                                    published = failure == null ? keys : published;
                                },
                                outside.frame());
    }
}
