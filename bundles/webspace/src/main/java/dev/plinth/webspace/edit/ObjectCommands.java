package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Content.Font;
import dev.plinth.webspace.document.Content.Form;
import dev.plinth.webspace.document.Keywords;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.replica.Items;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The commands that add and change objects. */
public final class ObjectCommands {
    private enum Axis {
        X,
        Y,
        Z
    }

    private final Editor editor;
    private final Creator creator;
    private final Chisel chisel;

    public ObjectCommands(Editor editor, Creator creator, Chisel chisel) {
        this.editor = editor;
        this.creator = creator;
        this.chisel = chisel;
    }

    /** {@code write} opens the selected text for typing. */
    public void addTo(Commands commands, Runnable write) {
        for (Form form : List.of(Form.LABEL, Form.BANNER, Form.PAGE)) {
            commands.add(
                    Keywords.of(form),
                    "[TEXT]",
                    "Adds a " + Keywords.of(form),
                    text -> {
                        creator.text(form, text);
                        if (text.isEmpty()) {
                            write.run();
                        }
                    });
        }
        commands.add(
                "emoji",
                "EMOJI or NAME",
                "Adds an emoji",
                name -> creator.emoji(Words.emoji(name)));
        commands.add("voxels", "", "Adds a voxel model", _ -> creator.voxels(chisel.color()));
        commands.add(
                "add",
                "FILE or URL",
                "Adds an image, video, model or PDF",
                source -> creator.add(given(source, "a file or a URL")));
        commands.add(
                "link",
                "URL",
                "Adds a link to a page or a world",
                href -> creator.link(given(href, "a URL")));
        commands.add("select", "[ID or WORDS]", "Selects an object, or nothing", this::select);
        commands.add(
                "move",
                "X,Y,Z",
                "Moves it by so many metres",
                by -> place(old -> old.at(Words.point(by).add(old.position()))));
        commands.add(
                "place", "X,Y,Z", "Puts it there", at -> place(old -> old.at(Words.point(at))));
        commands.add("turn", "DEGREES [x|y|z]", "Turns it", this::turn);
        commands.add(
                "scale",
                "FACTOR",
                "Scales it",
                factor ->
                        place(
                                old ->
                                        old.scaled(
                                                old.scale()
                                                        .mul(
                                                                Words.number(factor, 0.01f, 100),
                                                                new Vector3f()))));
        commands.add("ground", "", "Stands it on the ground", _ -> place(this::grounded));
        commands.add("duplicate", "", "Copies it", _ -> creator.duplicate());
        commands.add("delete", "", "Deletes it", _ -> editor.delete());
        commands.add("lock", "", "Keeps it from being changed", _ -> editor.setLocked(true));
        commands.add("unlock", "", "Lets it be changed", _ -> editor.setLocked(false));
        commands.add("write", "", "Edits its text", _ -> write.run());
        commands.add("style", "STYLE", "Styles all its text: h1, bullet, bold…", this::style);
        commands.add(
                "color",
                "COLOUR",
                "Colours its text",
                color -> setOnText(_ -> "style:color", Words.color(color).hex()));
        commands.add(
                "background",
                "COLOUR",
                "Colours its panel or outline",
                color ->
                        setOnText(
                                form ->
                                        form == Form.BANNER
                                                ? "style:-webkit-text-stroke-color"
                                                : "style:background-color",
                                Words.color(color).hex()));
        commands.add(
                "font",
                "FAMILY",
                "Sets its font",
                name ->
                        setOnText(
                                _ -> "style:font-family",
                                Words.oneOf(List.of(Font.values()), Font::family, name).family()));
        commands.add(
                "voxel", "X,Y,Z COLOUR|none", "Fills or empties one of its cells", this::voxel);
        commands.add(
                "brush",
                "COLOUR",
                "Sets the colour of new voxels",
                color -> chisel.setColor(Rgba.of(Words.color(color).rgb())));
        commands.add("undo", "", "Takes your last edit back", _ -> editor.undo());
        commands.add("redo", "", "Makes it again", _ -> editor.redo());
    }

    /** An object's kind and what it holds, in a few words. */
    public static String describe(WorldObject object) {
        return kindOf(object) + " " + Complaint.quote(wordsOf(object));
    }

    private static String kindOf(WorldObject object) {
        return object.content() instanceof Content.Text text
                ? Keywords.of(text.form())
                : object.content().getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    private static String wordsOf(WorldObject object) {
        return switch (object.content()) {
            case Content.Text text -> text.body().plain();
            case Content.Emoji emoji -> emoji.text();
            case Content.Image image -> image.src();
            case Content.Video video -> video.src();
            case Content.Pdf pdf -> pdf.src() + "#page=" + pdf.page();
            case Content.Link link -> link.href();
            case Content.Model model -> model.src();
            case Content.Voxels voxels -> voxels.src();
        };
    }

    private void select(String words) {
        String sought = words.toLowerCase(Locale.ROOT);
        editor.select(
                words.isEmpty()
                        ? ""
                        : editor.live()
                                .object(sought)
                                .or(
                                        () ->
                                                editor.live().objects().stream()
                                                        .filter(
                                                                object ->
                                                                        wordsOf(object)
                                                                                .toLowerCase(
                                                                                        Locale.ROOT)
                                                                                .contains(sought))
                                                        .findFirst())
                                .orElseThrow(
                                        () ->
                                                new Refusal(
                                                        "No object has the id or the words "
                                                                + Complaint.quote(words)))
                                .id());
    }

    private void place(UnaryOperator<Placement> change) {
        editor.place(change.apply(editor.placement()), "");
    }

    private void turn(String text) {
        List<String> words = Words.split(text);
        float radians = (float) Math.toRadians(Words.number(words.getFirst(), -360, 360));
        Quaternionf turn =
                switch (words.getLast().isEmpty()
                        ? Axis.Y
                        : Words.oneOf(Axis.class, words.getLast())) {
                    case X -> new Quaternionf().rotateX(radians);
                    case Y -> new Quaternionf().rotateY(radians);
                    case Z -> new Quaternionf().rotateZ(radians);
                };
        place(old -> old.turned(turn.mul(old.rotation())));
    }

    private Placement grounded(Placement old) {
        Stage.Bounds box =
                editor.stage()
                        .bounds(editor.selected().id())
                        .orElseThrow(() -> new Refusal("It has not loaded yet"));
        Vector3f low = new Vector3f(box.size()).mul(-0.5f).add(box.centre());
        old.matrix().transformAab(low, new Vector3f(low).add(box.size()), low, new Vector3f());
        Vector3fc at = old.position();
        return old.at(new Vector3f(at).add(0, editor.stage().groundAt(at.x(), at.z()) - low.y, 0));
    }

    private void style(String name) {
        var cursor = new TextCursor(editor);
        cursor.selectAll();
        cursor.style(Words.oneOf(Styling.class, name));
    }

    private void setOnText(Function<Form, String> field, String value) {
        if (!(editor.selected().content() instanceof Content.Text text)) {
            throw new Refusal("Select a text first");
        }
        editor.set(field.apply(text.form()), value);
    }

    private void voxel(String text) {
        List<String> words = Words.split(text.replaceAll(" ?, ?", ","));
        VoxelCell cell =
                Items.cell(words.getFirst())
                        .orElseThrow(
                                () ->
                                        Words.expected(
                                                "a cell from -64,-64,-64 to 63,63,63",
                                                words.getFirst()));
        boolean empties = words.getLast().equalsIgnoreCase("none");
        chisel.set(
                cell,
                empties
                        ? Optional.empty()
                        : Optional.of(Rgba.of(Words.color(words.getLast()).rgb())));
    }

    private static String given(String text, String wanted) {
        if (text.isEmpty()) {
            throw Words.expected(wanted, text);
        }
        return text;
    }
}
