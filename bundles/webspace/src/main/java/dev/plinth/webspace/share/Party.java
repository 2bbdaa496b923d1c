package dev.plinth.webspace.share;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.replica.Absence;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.replica.Rules;
import dev.plinth.webspace.replica.Write;
import dev.plinth.webspace.save.DocumentFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this player's copy of a world level with the others'. Edits go out as they are made.
 * Whoever has missed some, by arriving late or losing the connection, is sent them all. Frame
 * thread only.
 */
public final class Party {
    private static final double HELLO_SECONDS = 1;
    private static final double SEND_SECONDS = 0.05;

    /** Copies that differ for this long are not merely waiting for a message. */
    private static final double SETTLE_SECONDS = 2.5;

    private static final double RESEND_SECONDS = 30;
    private static final int BATCH = 100_000;
    private static final int MAX_EMOJI = 32;

    /** A time further ahead would win over every edit until then. */
    private static final long MAX_AHEAD = TimeUnit.DAYS.toMillis(1);

    private final Surroundings outside;
    private final Replica replica;
    private final Optional<DocumentFile> file;
    private final Optional<Absence> absence;
    private final Rules rules;
    private final Wire wire = new Wire();
    private final Roster roster;
    private final Uploads uploads;
    private final Map<List<String>, Write> unsent = new LinkedHashMap<>();
    private @Nullable CompletableFuture<Credentials> loading;
    private @Nullable Credentials credentials;
    private Optional<Rgba> color = Optional.empty();
    private String selected = "";
    private double now;
    private double helloAt;
    private double sendAt;

    /** {@code file} is present if this player can write it. */
    public Party(Surroundings outside, Replica replica, Optional<DocumentFile> file) {
        this.outside = outside;
        this.replica = replica;
        this.file = file;
        absence = file.map(own -> new Absence(replica, own.path().toFile().lastModified()));
        rules = new Rules(replica, outside::isLocal);
        roster = new Roster(outside, wire, replica.live());
        uploads = new Uploads(outside, wire, roster, replica, file);
        replica.sendTo(
                writes ->
                        writes.forEach(
                                write -> unsent.put(List.of(write.item(), write.field()), write)));
    }

    public Rules rules() {
        return rules;
    }

    public Uploads uploads() {
        return uploads;
    }

    public List<Peer> peers() {
        return roster.known();
    }

    /** Whether this player can write the file, or holds a key that it lists. */
    public boolean owner() {
        return file.isPresent() || (credentials != null && roster.lists(credentials.key()));
    }

    public boolean otherWriters() {
        return peers().stream().anyMatch(peer -> peer.hello.writer());
    }

    public Rgba color() {
        return color.orElseGet(() -> Peer.colorOf(outside.address().orElse("")));
    }

    public void setColor(Rgba chosen) {
        color = Optional.of(chosen);
        helloAt = 0;
    }

    /** Shows others which object this player works on. */
    public void setSelected(String id) {
        helloAt = id.equals(selected) ? helloAt : 0;
        selected = id;
    }

    public void react(String emoji) {
        outside.reacted(outside.address().orElse(""), emoji);
        if (!peers().isEmpty()) {
            wire.send(new Message.Reaction(emoji), List.of());
        }
    }

    /** Takes what has arrived, and sends what is due. The clock is the machine's, in seconds. */
    public void update(double seconds, List<PeerMessage> arrived) {
        now = seconds;
        Optional<String> address = outside.address();
        Optional<Credentials> own = address.flatMap(this::credentials);
        if (own.isPresent()) {
            for (PeerMessage each : arrived) {
                boolean known =
                        roster.find(each.sender()).filter(peer -> peer.key != null).isPresent();
                wire.receive(each.sender(), each.payload(), known)
                        .ifPresent(
                                received ->
                                        hear(
                                                each.sender(),
                                                received,
                                                own.get(),
                                                address.orElseThrow()));
            }
            speak();
        } else {
            unsent.clear();
        }
        roster.update(now);
        uploads.update(now);
        if (own.isPresent()) {
            wire.flush(now, outside::send);
        }
    }

    private Optional<Credentials> credentials(String address) {
        if (loading == null) {
            loading =
                    Blocking.start(
                            outside.dataFolder(),
                            folder -> Credentials.in(folder, address),
                            outside.worker());
            var _ = loading.whenCompleteAsync(this::loaded, outside.frame());
        }
        return Optional.ofNullable(credentials);
    }

    /** Others can tell that this player writes the file only by a key in it. */
    private void loaded(@Nullable Credentials stored, @Nullable Throwable failure) {
        if (failure != null) {
            outside.notice(
                    "Carrying on with a key for this run alone: " + Complaint.reason(failure));
        }
        Credentials own = Objects.requireNonNullElseGet(stored, Credentials::fresh);
        credentials = own;
        LiveWorld live = replica.live();
        if (file.isPresent() && live.settings().saveToOrigin() && !roster.lists(own.key())) {
            replica.edit(
                    List.of(
                            new Edit(
                                    Fields.HEAD,
                                    WorldSettings.OWNER + own.key().listing(live.address().hubId()),
                                    "")));
        }
    }

    private void speak() {
        if (now >= sendAt && !unsent.isEmpty()) {
            sendAt = now + SEND_SECONDS;
            if (!peers().isEmpty()) {
                batches(unsent.values())
                        .forEach(batch -> wire.send(new Message.Writes(batch, ""), List.of()));
            }
            unsent.clear();
        }
        if (now >= helloAt) {
            helloAt = now + HELLO_SECONDS;
            wire.send(
                    new Message.Hello(
                            replica.session(),
                            file.isPresent(),
                            replica.live().opened().digest(),
                            replica.digest(),
                            color().hex(),
                            selected),
                    List.of());
        }
        peers().forEach(this::catchUp);
    }

    private void catchUp(Peer peer) {
        List<Long> digests = List.of(peer.hello.writes(), replica.digest());
        if (!digests.equals(peer.difference)) {
            peer.difference = digests;
            peer.differsSince = now;
        }
        boolean behind =
                peer.hello.writes() != replica.digest() && now - peer.differsSince > SETTLE_SECONDS;
        Message.Ask asked = peer.asked;
        if ((asked == null && !behind)
                || now - peer.caughtUpAt < SEND_SECONDS
                || wire.busyWith(peer.address())) {
            return;
        }
        peer.asked = null;
        peer.caughtUpAt = now;
        peer.differsSince = now + RESEND_SECONDS;
        if (asked != null && asked.base() && !peer.hello.writer()) {
            var items = new LinkedHashMap<String, Map<String, String>>();
            replica.base().forEach((id, fields) -> items.put(id, fields.values()));
            wire.sendBulk(new Message.Base(items), ByteString.EMPTY, peer.address());
        }
        String lastSave = Absence.lastSave(replica);
        batches(replica.writes())
                .forEach(
                        batch ->
                                wire.sendBulk(
                                        new Message.Writes(batch, lastSave),
                                        ByteString.EMPTY,
                                        peer.address()));
    }

    private void hear(String sender, Wire.Received received, Credentials own, String address) {
        if (received.message() instanceof Message.Hello hello && roster.greet(sender, hello, now)) {
            helloAt = 0;
        }
        Peer peer = roster.find(sender).orElse(null);
        if (peer == null) {
            return;
        }
        switch (received.message()) {
            case Message.Challenge(String challenge) -> {
                if (now - peer.answeredAt > SEND_SECONDS) {
                    peer.answeredAt = now;
                    own.answer(challenge, address)
                            .ifPresent(proof -> wire.send(proof, List.of(sender)));
                }
            }
            case Message.Proof proof -> roster.check(peer, proof);
            case Message.Ask ask -> {
                peer.listens = true;
                peer.asked = ask;
            }
            default -> {
                if (peer.key != null) {
                    obey(peer, received);
                }
            }
        }
    }

    private void obey(Peer peer, Wire.Received received) {
        switch (received.message()) {
            case Message.Writes writes -> merge(peer, writes);
            case Message.Base(var items) when peer.writer() && file.isEmpty() -> {
                var base = new LinkedHashMap<String, Fields>();
                items.forEach((id, values) -> base.put(id, new Fields(values)));
                replica.rebase(base);
            }
            case Message.Reaction(String emoji)
                    when emoji.length() <= MAX_EMOJI && Emojis.isEmoji(emoji) ->
                    outside.reacted(peer.address(), emoji);
            case Message.Upload upload ->
                    uploads.take(peer, upload, received.file(), rules.mayChangeObjects(peer.owner));
            case Message.Uploaded answer -> uploads.answered(peer, answer);
            case Message.Want(String src) -> uploads.serve(peer, src);
            case Message.Copy(String src) -> uploads.copied(src, received.file());
            default -> {}
        }
    }

    private void merge(Peer peer, Message.Writes message) {
        long latest = System.currentTimeMillis() + MAX_AHEAD;
        var accepted = new ArrayList<Write>();
        var overruled = new ArrayList<Edit>();
        for (Write write : message.writes()) {
            if (write.time() < latest
                    && replica.hasRoomFor(write)
                    && rules.allow(write.edit(), peer.owner)) {
                accepted.add(write);
            } else if (write.author().equals(peer.hello.session()) && !peer.hello.writer()) {
                refuse(peer, write, latest, overruled);
            }
        }
        absence.ifPresent(away -> overruled.addAll(away.overrule(accepted, message.lastSave())));
        replica.merge(accepted);
        if (!overruled.isEmpty()) {
            replica.edit(overruled);
        }
    }

    /** An edit may cross a change of the rules. An owner then takes it back, for its author too. */
    private void refuse(Peer peer, Write write, long latest, List<Edit> overruled) {
        if (!peer.refused) {
            peer.refused = true;
            outside.notice("An edit by " + outside.nameOf(peer.address()) + " was refused");
        }
        boolean known =
                replica.live().items().containsKey(write.item())
                        || write.field().equals(Fields.TAG);
        if (owner()
                && known
                && write.time() < latest
                && replica.hasRoomFor(write)
                && replica.isNews(write)) {
            replica.witness(write);
            overruled.add(
                    new Edit(
                            write.item(),
                            write.field(),
                            replica.live().fields(write.item()).values().get(write.field())));
        }
    }

    private static List<List<Write>> batches(Collection<Write> writes) {
        var batches = new ArrayList<List<Write>>();
        int size = BATCH;
        for (Write write : writes) {
            if (size >= BATCH) {
                batches.add(new ArrayList<>());
                size = 0;
            }
            batches.getLast().add(write);
            size += write.size();
        }
        return batches;
    }
}
