package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gets one peer's profile: from the peer, and failing that from where wallets deploy theirs. */
final class ProfileSearch {
    /** How long a peer stays out of scenes for want of its name. */
    private static final double PATIENCE_SECONDS = 2;

    private static final double RETRY_SECONDS = 1;
    private static final int ATTEMPTS = 4;

    private final Peer peer;
    private final double patienceEnds;
    private final Allowance searches = new Allowance(0.2, 3);
    private final Allowance answers = new Allowance(1, 3);
    private int wanted;
    private int attempts;
    private double nextAttempt;
    private boolean found;
    private @Nullable CompletableFuture<String> fetched;

    ProfileSearch(Peer peer, double now) {
        this.peer = peer;
        patienceEnds = now + PATIENCE_SECONDS;
    }

    boolean settled(double now) {
        return found || now > patienceEnds;
    }

    void announced(int version, double now) {
        if (version > wanted) {
            wanted = version;
        }
        if (attempts == ATTEMPTS && needed() && searches.take(1, now)) {
            attempts = 0;
        }
    }

    void answered(String json, double now) {
        if (needed() && answers.take(1, now)) {
            accept(json);
        }
    }

    /** The fetcher takes an address, and answers with JSON or with nothing. */
    void update(double now, Function<String, CompletableFuture<String>> fetcher) {
        if (fetched != null && fetched.isDone()) {
            accept(fetched.join());
            fetched = null;
        }
        if (needed() && attempts < ATTEMPTS && now >= nextAttempt) {
            Optional<Room> room = peer.rooms.stream().filter(held -> !held.isPulse()).findFirst();
            room.ifPresent(this::ask);
            // Unity never answers, and its players all have wallets.
            if (attempts == (room.isPresent() ? 1 : 0)) {
                fetched = fetcher.apply(peer.address);
            }
            attempts++;
            nextAttempt = now + RETRY_SECONDS;
        }
    }

    private void ask(Room room) {
        Packet.Builder request = Packets.builder();
        request.getProfileRequestBuilder().setAddress(peer.address).setProfileVersion(wanted);
        room.send(request.build(), true, List.of(peer.address));
    }

    private void accept(String json) {
        ProfileJson.read(peer.address, json)
                .filter(
                        profile ->
                                !found
                                        || profile.user().getVersion()
                                                > peer.profile.user().getVersion())
                .ifPresent(
                        profile -> {
                            peer.setProfile(profile);
                            found = true;
                            // So that the next announcement starts a search.
                            attempts = ATTEMPTS;
                        });
    }

    private boolean needed() {
        return !found || peer.profile.user().getVersion() < wanted;
    }
}
