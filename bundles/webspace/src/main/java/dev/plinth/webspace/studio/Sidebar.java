package dev.plinth.webspace.studio;

import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Keywords;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.document.WorldSettings.Role;
import dev.plinth.webspace.document.WorldSettings.Surface;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import dev.plinth.webspace.edit.Chisel;
import dev.plinth.webspace.edit.Editor;
import dev.plinth.webspace.edit.Grip;
import dev.plinth.webspace.edit.ObjectCommands;
import dev.plinth.webspace.save.Autosave;
import dev.plinth.webspace.share.Party;
import dev.plinth.webspace.share.Peer;
import dev.plinth.webspace.share.Surroundings;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The panel at the right: who is here, and while editing, a button for most commands. */
final class Sidebar {
    private static final float WIDE = 250;

    /** Leaves a flat world's page uncovered. */
    private static final float NARROW = 150;

    private static final float LINE = 20;
    private static final int MOST_PLAYERS = 6;
    private static final List<String> REACTIONS = List.of("👍", "❤️", "😂", "🎉", "👋");
    private static final List<Rgba> PALETTE =
            IntStream.of(
                            0xffffff, 0x212529, 0xfa5252, 0xffa94d, 0xffd43b, 0x51cf66, 0x339af0,
                            0x845ef7)
                    .mapToObj(Rgba::of)
                    .toList();

    private final Editor editor;
    private final Surroundings outside;
    private final Hand hand;
    private final Chisel chisel;
    private final Optional<Autosave> autosave;
    private final Consumer<String> run;
    private boolean settings;

    private float width;
    private float top;

    Sidebar(
            Editor editor,
            Surroundings outside,
            Hand hand,
            Chisel chisel,
            Optional<Autosave> autosave,
            Consumer<String> run) {
        this.editor = editor;
        this.outside = outside;
        this.hand = hand;
        this.chisel = chisel;
        this.autosave = autosave;
        this.run = run;
    }

    /** What becomes of this player's edits. */
    String saving() {
        if (!editor.live().settings().saveToOrigin()) {
            return "This world does not save changes";
        }
        return autosave.map(saver -> saver.pending() ? "Saving…" : "Saved")
                .orElse(
                        editor.party().otherWriters()
                                ? "Another player saves your edits"
                                : "Your edits are not saved");
    }

    void draw(Overlay overlay, boolean editing, boolean watching) {
        top = Overlay.MARGIN + Overlay.PADDING;
        boolean flat = editor.live().settings().flat();
        width = flat ? NARROW : WIDE;
        Rect first = row(overlay, Overlay.ROW);
        if (flat) {
            button(overlay, first, "Write (Tab)", false, "edit");
        } else {
            button(overlay, Overlay.cell(first, 0, 3), "Edit (Tab)", editing, "edit");
            button(overlay, Overlay.cell(first, 1, 3), "Add (/)", false, " ");
            button(overlay, Overlay.cell(first, 2, 3), "Spectate", watching, "spectate");
        }
        if (editing) {
            Rect tabs = row(overlay, Overlay.ROW);
            settings &= !overlay.button(Overlay.cell(tabs, 0, 2), "Objects", !settings);
            settings |= overlay.button(Overlay.cell(tabs, 1, 2), "World", settings);
            if (settings) {
                world(overlay, editor.live().settings());
            } else {
                objects(overlay);
            }
            buttons(overlay, "Undo", "undo", "Redo", "redo");
            caption(overlay, saving());
        }
        outside.address().ifPresent(address -> players(overlay, address));
        float height = top - Overlay.MARGIN + Overlay.PADDING - Overlay.GAP;
        overlay.panelBelow(
                new Rect(
                        overlay.screen().right() - Overlay.MARGIN - width,
                        Overlay.MARGIN,
                        width,
                        height));
    }

    private void objects(Overlay overlay) {
        buttons(overlay, "Label", "label", "Banner", "banner", "Page", "page");
        buttons(overlay, "Emoji", "emoji ", "Voxels", "voxels", "File", "add ", "Link", "link ");
        WorldObject object = editor.selection().orElse(null);
        caption(
                overlay,
                object == null
                        ? "Click an object, or drop a file"
                        : ObjectCommands.describe(object));
        if (object == null) {
            return;
        }
        if (object.locked()) {
            buttons(overlay, "Unlock", "unlock", "Duplicate", "duplicate");
            return;
        }
        choice(overlay, List.of(Grip.Tool.values()), hand.tool(), hand::use);
        buttons(
                overlay,
                "Ground",
                "ground",
                "Copy",
                "duplicate",
                "Lock",
                "lock",
                "Delete",
                "delete");
        if (object.content() instanceof Content.Text) {
            buttons(
                    overlay,
                    "Write",
                    "write",
                    "Colour",
                    "color ",
                    "Behind",
                    "background ",
                    "Font",
                    "font ");
        } else if (object.content() instanceof Content.Voxels) {
            choice(
                    overlay,
                    List.of(Chisel.Stroke.values()),
                    Optional.of(chisel.stroke()).filter(_ -> hand.carving()),
                    hand::carve);
            Rect row = row(overlay, LINE);
            for (int i = 0; i < PALETTE.size(); i++) {
                Rgba color = PALETTE.get(i);
                Rect cell = Overlay.cell(row, i, PALETTE.size());
                button(overlay, cell, "", color.equals(chisel.color()), "brush " + color.hex());
                overlay.fill(cell.inset(3, 3, 3, 3), color.linear());
            }
        }
    }

    private void world(Overlay overlay, WorldSettings now) {
        choice(
                overlay,
                List.of(Terrain.values()),
                Optional.of(now.terrain()),
                terrain -> run.accept("set terrain " + terrain));
        buttons(
                overlay,
                "Title",
                "set title ",
                "Seed " + now.seed(),
                "set seed " + Math.floorMod(now.seed() + 1, 128),
                "Spawn here",
                "spawn");
        List<Surface> surfaces = List.of(Surface.values());
        for (List<Surface> half :
                List.of(surfaces.subList(0, 4), surfaces.subList(4, surfaces.size()))) {
            Rect row = row(overlay, Overlay.ROW + Overlay.GAP);
            for (Surface surface : half) {
                Rect cell = Overlay.cell(row, half.indexOf(surface), half.size());
                button(
                        overlay,
                        cell,
                        Keywords.of(surface),
                        false,
                        "set " + Keywords.of(surface) + " ");
                overlay.fill(
                        cell.inset(Overlay.GAP, cell.height() - 6, Overlay.GAP, 1),
                        now.color(surface).linear());
            }
        }
        caption(overlay, "Who may change objects");
        choice(
                overlay,
                List.of(Role.values()),
                Optional.of(now.changeRole()),
                role -> run.accept("set role " + role));
    }

    private void players(Overlay overlay, String own) {
        Party party = editor.party();
        player(overlay, outside.nameOf(own) + " (you)", party.color(), party.owner(), "me ");
        List<Peer> peers = party.peers();
        for (Peer peer : peers.subList(0, Math.min(peers.size(), MOST_PLAYERS))) {
            String name = outside.nameOf(peer.address());
            player(overlay, name, peer.color(), peer.owner(), "spectate " + name);
        }
        if (peers.size() > MOST_PLAYERS) {
            caption(overlay, "and " + (peers.size() - MOST_PLAYERS) + " more");
        }
        buttons(
                overlay,
                REACTIONS.stream()
                        .flatMap(emoji -> Stream.of(emoji, "react " + emoji))
                        .toArray(String[]::new));
    }

    private void player(Overlay overlay, String name, Rgba color, boolean owner, String command) {
        Rect row = row(overlay, LINE);
        overlay.fill(new Rect(row.x() + 2, row.y() + 4, 12, 12), color.linear());
        overlay.label(row.inset(LINE, 0, 44, 0), name, Color.WHITE, 0);
        overlay.label(row, owner ? "owner" : "", Overlay.DIM, 1);
        if (overlay.pressed() && overlay.hovers(row)) {
            run.accept(command);
        }
    }

    private <E extends Enum<E>> void choice(
            Overlay overlay, List<E> all, Optional<E> chosen, Consumer<E> choose) {
        Rect row = row(overlay, Overlay.ROW);
        for (E each : all) {
            String name = each.name().charAt(0) + Keywords.of(each).substring(1);
            if (overlay.button(
                    Overlay.cell(row, all.indexOf(each), all.size()),
                    name,
                    chosen.equals(Optional.of(each)))) {
                choose.accept(each);
            }
        }
    }

    private void buttons(Overlay overlay, String... textsAndCommands) {
        Rect row = row(overlay, Overlay.ROW);
        int count = textsAndCommands.length / 2;
        for (int i = 0; i < count; i++) {
            button(
                    overlay,
                    Overlay.cell(row, i, count),
                    textsAndCommands[2 * i],
                    false,
                    textsAndCommands[2 * i + 1]);
        }
    }

    private void button(Overlay overlay, Rect area, String text, boolean chosen, String command) {
        if (overlay.button(area, text, chosen)) {
            run.accept(command);
        }
    }

    private void caption(Overlay overlay, String text) {
        overlay.label(row(overlay, LINE), text, Overlay.DIM, 0);
    }

    private Rect row(Overlay overlay, float tall) {
        var row =
                new Rect(
                        overlay.screen().right() - Overlay.MARGIN - width + Overlay.PADDING,
                        top,
                        width - 2 * Overlay.PADDING,
                        tall);
        top += tall + Overlay.GAP;
        return row;
    }
}
