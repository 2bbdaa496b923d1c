package dev.plinth.webspace.share;

import dev.plinth.webspace.document.Rgba;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Another player in this world. Frame thread only. */
public final class Peer {
    private static final List<Rgba> COLORS =
            IntStream.of(
                            0xff6b6b, 0xffa94d, 0xffd43b, 0x69db7c, 0x38d9a9, 0x4dabf7, 0x9775fa,
                            0xf783ac)
                    .mapToObj(Rgba::of)
                    .toList();

    final String challenge = Credentials.newChallenge();
    private final String address;
    Message.Hello hello;

    /** Set once a challenge has been answered. */
    @Nullable OwnerKey key;

    boolean owner;

    /** Whether they have checked this player's answer, and so listen. */
    boolean listens;

    double heardAt;
    double challengedAt = Double.NEGATIVE_INFINITY;
    double answeredAt = Double.NEGATIVE_INFINITY;
    double caughtUpAt = Double.NEGATIVE_INFINITY;

    /** What they have asked for and not had yet. */
    Message.@Nullable Ask asked;

    /** Their digest and this player's, and since when the two have differed so. */
    List<Long> difference = List.of();

    double differsSince;
    boolean refused;

    Peer(String address, Message.Hello hello) {
        this.address = address;
        this.hello = hello;
    }

    /** The colour of a player who has chosen none. */
    static Rgba colorOf(String address) {
        return COLORS.get(Math.floorMod(address.hashCode(), COLORS.size()));
    }

    public String address() {
        return address;
    }

    public Rgba color() {
        return Rgba.parse(hello.color())
                .map(color -> Rgba.of(color.rgb()))
                .orElse(colorOf(address));
    }

    /** Whether their key is one that the document lists. */
    public boolean owner() {
        return owner;
    }

    /** The id of the object that they have selected, or empty. */
    public String selected() {
        return hello.selected();
    }

    /** The second signature ties the key to the sender, so an answer cannot be passed on. */
    boolean isProvedBy(Message.Proof proof) {
        return proof.publicKey().signed(challenge, proof.challengeSignature())
                && proof.publicKey().signed(address, proof.clientIdSignature());
    }

    /** Whether they save the world, and take uploads. */
    boolean writer() {
        return owner && hello.writer();
    }
}
