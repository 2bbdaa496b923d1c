package dev.plinth.webspace.studio;

import dev.plinth.api.engine.Services;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Typing;
import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.edit.Chisel;
import dev.plinth.webspace.edit.Commands;
import dev.plinth.webspace.edit.Creator;
import dev.plinth.webspace.edit.Editor;
import dev.plinth.webspace.edit.Grip;
import dev.plinth.webspace.edit.ObjectCommands;
import dev.plinth.webspace.edit.Refusal;
import dev.plinth.webspace.edit.SettingCommands;
import dev.plinth.webspace.edit.Words;
import dev.plinth.webspace.save.Autosave;
import dev.plinth.webspace.share.Peer;
import dev.plinth.webspace.share.Uploads;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The editor's modes, and the keys and commands that lead between them. */
final class Workbench {
    private static final Logger LOG = LoggerFactory.getLogger(Workbench.class);

    private final Editor editor;
    private final EngineSurroundings outside;
    private final Services services;
    private final Notices notices;
    private final Creator creator;
    private final Commands commands = new Commands();
    private final CommandLine line;
    private final Hand hand;
    private final Overlay overlay;
    private final Sidebar sidebar;
    private final Spectator spectator;
    private @Nullable TextPanel writing;
    private boolean editing;
    private boolean hadSelection;

    /** {@code autosave} is present if this player writes the file. */
    Workbench(
            Editor editor,
            EngineSurroundings outside,
            Services services,
            Optional<Autosave> autosave) {
        this.editor = editor;
        this.outside = outside;
        this.services = services;
        Space space = outside.scene().space();
        notices = outside.notices();
        creator = new Creator(editor, outside);
        var chisel = new Chisel(editor, creator);
        line = new CommandLine(commands, notices);
        hand = new Hand(space, editor, chisel, notices);
        overlay = new Overlay(space, services, cursor -> inWorld() && hand.wants(cursor));
        sidebar = new Sidebar(editor, outside, hand, chisel, autosave, this::run);
        spectator = new Spectator(outside.scene());
        new ObjectCommands(editor, creator, chisel).addTo(commands, this::write);
        SettingCommands.addTo(commands, editor);
        commands.add("edit", "", "Starts or stops editing", _ -> toggle());
        commands.add(
                "react",
                "EMOJI or NAME",
                "Shows an emoji over your head",
                name -> editor.party().react(Words.emoji(name)));
        commands.add(
                "me",
                "COLOUR",
                "Chooses your colour",
                color -> editor.party().setColor(Words.color(color)));
        commands.add(
                "spectate", "[PLAYER]", "Flies the camera, or follows a player", this::spectate);
        commands.add(
                "save",
                "",
                "Saves at once",
                _ ->
                        autosave.filter(_ -> editor.live().settings().saveToOrigin())
                                .orElseThrow(() -> new Refusal(sidebar.saving()))
                                .hurry());
        commands.add("list", "", "Lists objects and players in the log", _ -> list());
    }

    boolean editing() {
        return editing;
    }

    void update(Frame frame) {
        overlay.begin();
        for (Typing.Stroke stroke :
                frame.input().typing().then(overlay.input().typing()).strokes()) {
            if (stroke instanceof Typing.Dropped(Path file)) {
                notices.attempt(() -> creator.add(file));
            } else {
                notices.attempt(() -> obey(stroke));
            }
        }
        // Whatever is added or selected by a command is there to be worked on.
        editing |= editor.selection().isPresent() && !hadSelection;
        hadSelection = editor.selection().isPresent();
        if (inWorld() && hand.update(frame, overlay)) {
            notices.attempt(this::write);
        }
        spectator.update(frame);
        draw(frame);
    }

    private boolean inWorld() {
        return editing && !editor.live().settings().flat();
    }

    private void draw(Frame frame) {
        if (!LocalPlayer.of(outside.scene().space()).interfaceHidden()) {
            if (inWorld()) {
                editor.party()
                        .peers()
                        .forEach(peer -> hand.outline(peer.selected(), peer.color().linear()));
                editor.selection()
                        .ifPresent(
                                object ->
                                        hand.outline(object.id(), editor.party().color().linear()));
            }
            sidebar.draw(overlay, inWorld(), spectator.watching());
            notices.draw(overlay);
        }
        outside.reactions().draw(overlay::typesetter);
        if (line.isOpen()) {
            writing = null;
            line.draw(overlay, frame);
        } else if (writing != null && writing.isOpen()) {
            writing.draw(overlay, frame);
        } else {
            writing = null;
        }
    }

    private void obey(Typing.Stroke stroke) {
        if (line.isOpen()) {
            line.type(
                    stroke instanceof Typing.Pasted(String text) ? new Typing.Text(text) : stroke,
                    overlay);
        } else if (writing != null && writing.isOpen()) {
            writing.type(stroke, overlay);
        } else if (stroke instanceof Typing.Command key) {
            obey(key.key());
        } else if (stroke instanceof Typing.Pasted(String text)) {
            paste(text);
        } else if (stroke instanceof Typing.Text(String text) && text.contains("/")) {
            line.open(text.substring(text.indexOf('/') + 1));
        } else if (stroke instanceof Typing.Text(String text) && editing && text.matches("[123]")) {
            hand.use(List.of(Grip.Tool.values()).get(Integer.parseInt(text) - 1));
        }
    }

    private void obey(Typing.Key key) {
        switch (key) {
            case TAB -> toggle();
            case UNDO -> editor.undo();
            case REDO -> editor.redo();
            case DELETE, BACKSPACE -> {
                if (inWorld() && editor.selection().isPresent()) {
                    editor.delete();
                }
            }
            case ESCAPE -> {
                spectator.stop();
                editor.select("");
            }
            default -> {}
        }
    }

    private void paste(String text) {
        // xclip answers a request for text with the bytes of its picture.
        boolean picture = text.isEmpty() || text.startsWith("PNG\r\n\u001a", 1);
        Optional<Desktop> desktop = services.find(Desktop.class).filter(_ -> picture);
        if (desktop.isPresent()) {
            creator.pastePicture(desktop.get().pastePicture(Uploads.MAX_BYTES));
        } else {
            creator.paste(text);
        }
    }

    /** A button's command. One that ends in a space is left for the user to finish. */
    private void run(String command) {
        if (command.endsWith(" ")) {
            line.open(command.stripLeading());
        } else {
            notices.attempt(() -> commands.run(command));
        }
    }

    private void toggle() {
        if (editor.live().settings().flat()) {
            write();
        } else {
            editing = !editing;
            editor.select("");
        }
    }

    /** A flat world's page is its first text, which is made if there is none. */
    private void write() {
        if (editor.live().settings().flat()) {
            editor.live().objects().stream()
                    .filter(object -> object.content() instanceof Content.Text)
                    .findFirst()
                    .ifPresentOrElse(
                            page -> editor.select(page.id()),
                            () -> creator.text(Content.Form.PAGE, ""));
            editor.setLocked(false);
        }
        writing = new TextPanel(editor, notices);
    }

    private void spectate(String name) {
        if (name.isEmpty() && spectator.watching()) {
            spectator.stop();
            return;
        }
        String sought = name.toLowerCase(Locale.ROOT);
        spectator.start(
                name.isEmpty()
                        ? ""
                        : editor.party().peers().stream()
                                .map(Peer::address)
                                .filter(
                                        address ->
                                                outside.nameOf(address)
                                                        .toLowerCase(Locale.ROOT)
                                                        .startsWith(sought))
                                .findFirst()
                                .orElseThrow(
                                        () ->
                                                new Refusal(
                                                        "Nobody here is called "
                                                                + Complaint.quote(name))));
    }

    private void list() {
        for (WorldObject object : editor.live().objects()) {
            Vector3fc at =
                    object.placement()
                            .or(() -> editor.stage().placement(object.id()))
                            .orElse(Placement.ORIGIN)
                            .position();
            LOG.info(
                    "object {} at {},{},{}: {}",
                    object.id(),
                    Words.plain(at.x()),
                    Words.plain(at.y()),
                    Words.plain(at.z()),
                    ObjectCommands.describe(object));
        }
        editor.party()
                .peers()
                .forEach(
                        peer ->
                                LOG.info(
                                        "player {} {}: {}",
                                        outside.nameOf(peer.address()),
                                        peer.color().hex(),
                                        peer.owner() ? "owner" : "member"));
    }
}
