package dev.plinth.webspace.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.save.Autosave;
import dev.plinth.webspace.save.DocumentFile;
import dev.plinth.webspace.share.Blocking;
import dev.plinth.webspace.share.Party;
import dev.plinth.webspace.share.Surroundings;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Players of one world in this thread, with a room between them and a clock of its own. */
final class Table {
    static final String URL = "https://worlds.example/garden.html";

    /** Makes a file the same world as {@link #URL}. */
    static final String CANONICAL = "<link rel=canonical href='" + URL + "'>";

    private static final double TICK = 0.1;

    final Path file;
    final List<Player> players = new ArrayList<>();
    private final Path folder;
    private final long began = System.currentTimeMillis();
    private double seconds;

    Table(Path folder, String html) throws IOException {
        this.folder = folder;
        file =
                Files.writeString(
                        Files.createDirectories(folder.resolve("site")).resolve("garden.html"),
                        html);
    }

    /** Opens the file itself. */
    Player owner(String name) throws IOException {
        return seat(new Player(name, file.toUri(), Files.readAllBytes(file)));
    }

    /** Opens the URL, where the file is served. */
    Player visitor(String name) throws IOException {
        return visitor(name, text());
    }

    /** Opens the URL, and is served this. */
    Player visitor(String name, String html) throws IOException {
        return seat(new Player(name, URI.create(URL), html.getBytes(UTF_8)));
    }

    String text() throws IOException {
        return Files.readString(file);
    }

    long millis() {
        return began + (long) (seconds * 1000);
    }

    void pass(double duration) {
        for (double end = seconds + duration; seconds < end; ) {
            seconds += TICK;
            List.copyOf(players).forEach(Player::tick);
        }
    }

    private Player seat(Player player) {
        players.add(player);
        return player;
    }

    final class Player implements Surroundings, Stage {
        final String address;
        final LiveWorld live;
        final Replica replica;
        final Party party;
        final Editor editor;
        final Creator creator;
        final Chisel chisel;
        final List<String> notices = new ArrayList<>();

        /** While false, whatever is sent to or by this player is lost. */
        boolean connected = true;

        /** Whether files beside the document can be read at its URL. */
        boolean servedAssets = true;

        private final Commands commands = new Commands();
        private final Optional<Autosave> autosave;
        private final List<PeerMessage> inbox = new ArrayList<>();
        private final Queue<Runnable> posted = new ArrayDeque<>();

        private Player(String name, URI location, byte[] html) throws IOException {
            address = name;
            live = new LiveWorld(WorldDocument.parse(html, location));
            replica = new Replica(live, Table.this::millis);
            Optional<DocumentFile> own =
                    live.address().file().map(path -> new DocumentFile(path, location));
            party = new Party(this, replica, own);
            autosave =
                    own.map(each -> new Autosave(each, replica, true, Runnable::run, notices::add));
            editor = new Editor(replica, party, this);
            creator = new Creator(editor, this);
            chisel = new Chisel(editor, creator);
            new ObjectCommands(editor, creator, chisel).addTo(commands, () -> {});
            SettingCommands.addTo(commands, editor);
        }

        void run(String... lines) {
            Stream.of(lines).forEach(commands::run);
        }

        void leave() {
            autosave.ifPresent(saver -> saver.close(dataFolder()));
            players.remove(this);
        }

        String words(String id) {
            return ((Content.Text) live.object(id).orElseThrow().content()).body().plain();
        }

        TextCursor cursorIn(String id) {
            editor.select(id);
            return new TextCursor(editor);
        }

        private void tick() {
            while (!posted.isEmpty()) {
                posted.remove().run();
            }
            var arrived = List.copyOf(inbox);
            inbox.clear();
            party.update(seconds, arrived);
            autosave.ifPresent(saver -> saver.update(seconds, party.otherWriters()));
        }

        @Override
        public Optional<String> address() {
            return address.equals("alone") ? Optional.empty() : Optional.of(address);
        }

        @Override
        public void send(ByteString payload, List<String> recipients) {
            assertThat(payload.size()).isLessThanOrEqualTo(Comms.MAX_PAYLOAD);
            for (Player other : players) {
                if (!other.equals(this)
                        && connected
                        && other.connected
                        && (recipients.isEmpty() || recipients.contains(other.address))) {
                    other.inbox.add(new PeerMessage(address, payload));
                }
            }
        }

        @Override
        public CompletableFuture<byte[]> read(String src) {
            return Blocking.start(
                    file.resolveSibling(servedAssets ? src : "absent"),
                    Files::readAllBytes,
                    worker());
        }

        @Override
        public CompletableFuture<byte[]> readDocument() {
            return Blocking.start(file, Files::readAllBytes, worker());
        }

        @Override
        public boolean isLocal(URI url) {
            return url.getHost().equals("localhost");
        }

        @Override
        public Executor worker() {
            return Runnable::run;
        }

        @Override
        public Executor frame() {
            return posted::add;
        }

        @Override
        public Path dataFolder() {
            return folder.resolve(address);
        }

        @Override
        public Path cacheFolder() {
            return dataFolder().resolve("cache");
        }

        @Override
        public void notice(String text) {
            notices.add(text);
        }

        @Override
        public String nameOf(String player) {
            return player;
        }

        @Override
        public void reacted(String player, String emoji) {
            notices.add(player + emoji);
        }

        @Override
        public Optional<Bounds> bounds(String id) {
            return Optional.of(new Bounds(new Vector3f(), new Vector3f(1)));
        }

        @Override
        public Optional<Placement> placement(String id) {
            return live.object(id).map(object -> object.placement().orElse(Placement.ORIGIN));
        }

        @Override
        public Optional<VoxelGrid> voxels(String src) {
            Path model = live.asset(src).orElse(file.resolveSibling(src));
            return Optional.of(
                    Blocking.start(
                                    model,
                                    path -> VoxelGrid.read(Files.readAllBytes(path)),
                                    worker())
                            .join()
                            .with(live.voxelEdits(src)));
        }

        @Override
        public float groundAt(float x, float z) {
            return 0;
        }

        @Override
        public Placement player() {
            return Placement.ORIGIN;
        }
    }
}
