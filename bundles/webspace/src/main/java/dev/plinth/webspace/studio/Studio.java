package dev.plinth.webspace.studio;

import dev.plinth.api.comms.Inbox;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.webspace.document.WorldAddress;
import dev.plinth.webspace.edit.Editor;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.save.Autosave;
import dev.plinth.webspace.save.DocumentFile;
import dev.plinth.webspace.share.Party;
import dev.plinth.webspace.show.OpenWorld;
import java.util.Optional;

/** One open world's edits, on their way between the player, the file and the room. */
final class Studio {
    private static final int MAX_WAITING = 8192;
    private static final int MAX_WAITING_BYTES = 32 << 20;

    private final OpenWorld world;
    private final Scene scene;
    private final Inbox inbox = new Inbox("the world's edits", MAX_WAITING, MAX_WAITING_BYTES);
    private final long openedAt = System.nanoTime();
    private final EngineSurroundings outside;
    private final Replica replica;
    private final Party party;
    private final Optional<Autosave> autosave;
    private final Workbench workbench;

    Studio(OpenWorld world, Services services, Settings settings, boolean readOnly) {
        this.world = world;
        scene = world.scene();
        outside = new EngineSurroundings(world, services, settings);
        replica = new Replica(world.live(), System::currentTimeMillis);
        WorldAddress address = world.live().address();
        Optional<DocumentFile> file =
                address.file().map(path -> new DocumentFile(path, address.location()));
        Optional<DocumentFile> writable = file.filter(own -> !readOnly && own.writable());
        party = new Party(outside, replica, writable);
        autosave =
                file.map(
                        own ->
                                new Autosave(
                                        own,
                                        replica,
                                        writable.isPresent(),
                                        outside.disk(),
                                        outside::notice));
        workbench =
                new Workbench(
                        new Editor(replica, party, new ShownStage(world)),
                        outside,
                        services,
                        autosave.filter(_ -> writable.isPresent()));
    }

    OpenWorld world() {
        return world;
    }

    /** Any thread. */
    void receive(Scene to, PeerMessage message) {
        if (to.equals(scene)) {
            inbox.add(scene, message);
        }
    }

    void update(Frame frame) {
        workbench.update(frame);
        world.setEditing(workbench.editing());
        double seconds = (System.nanoTime() - openedAt) / 1e9;
        party.update(seconds, inbox.drain());
        autosave.ifPresent(saver -> saver.update(seconds, party.otherWriters()));
    }

    void close() {
        autosave.ifPresent(saver -> saver.close(outside.dataFolder().resolve("unsaved")));
        outside.close();
    }
}
