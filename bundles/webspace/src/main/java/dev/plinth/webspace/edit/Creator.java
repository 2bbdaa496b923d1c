package dev.plinth.webspace.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Content.Form;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Html;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.RichText;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Kind;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.document.RichText.Paragraph;
import dev.plinth.webspace.document.RichText.Run;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.media.PdfPages;
import dev.plinth.webspace.save.SafeFiles;
import dev.plinth.webspace.share.Blocking;
import dev.plinth.webspace.share.Emojis;
import dev.plinth.webspace.share.MediaKind;
import dev.plinth.webspace.share.Surroundings;
import dev.plinth.webspace.share.Uploads;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Adds objects in front of the player, in the markup that Webspace writes. Frame thread only. */
public final class Creator {
    /** The most pages of a PDF that are spread out. */
    private static final int MAX_PAGES = 100;

    private static final float DISTANCE = 2.5f;
    private static final float PAGE_PITCH = 1.05f;
    private static final int MAX_NUDGES = 15;
    private static final int FIRST_SIDE = 4;
    private static final Pattern WEB = Pattern.compile("(?i)https?://\\S+");

    private final Editor editor;
    private final Surroundings outside;

    public Creator(Editor editor, Surroundings outside) {
        this.editor = editor;
        this.outside = outside;
    }

    public void text(Form form, String words) {
        if (words.length() > TextCursor.MAX_LENGTH) {
            throw new Refusal("A text holds at most " + TextCursor.MAX_LENGTH + " characters");
        }
        Block block = Block.PLAIN.as(form == Form.PAGE ? Kind.P : Kind.H1);
        List<Paragraph> lines =
                Stream.of(TextCursor.printable(words).split("\n", -1))
                        .map(line -> new Paragraph(block, List.of(new Run(line, Marks.NONE))))
                        .toList();
        Fields fields =
                switch (form) {
                    case PAGE -> element("div", "style:overflow-y", "scroll");
                    case LABEL ->
                            element(
                                    "label",
                                    "style:width",
                                    "min-content",
                                    "style:height",
                                    "min-content");
                    case BANNER ->
                            element(
                                    "marquee",
                                    "style:color",
                                    "white",
                                    "style:width",
                                    "min-content",
                                    "style:height",
                                    "min-content",
                                    "style:background-color",
                                    "transparent",
                                    "style:-webkit-text-stroke",
                                    "4px",
                                    "style:-webkit-text-stroke-color",
                                    "black");
                };
        create(
                fields.with("@contenteditable", "").with(Fields.HTML, new RichText(lines).html()),
                ahead());
    }

    public void emoji(String emoji) {
        create(
                element("div", "style:font-family", "emoji", Fields.HTML, Html.text(emoji)),
                ahead());
    }

    /** A small cube to start from. */
    public void voxels(Rgba color) {
        editor.requireRightToObjects();
        var cells = new HashMap<VoxelCell, Optional<Rgba>>();
        for (int i = 0; i < FIRST_SIDE * FIRST_SIDE * FIRST_SIDE; i++) {
            int half = FIRST_SIDE / 2;
            cells.put(
                    new VoxelCell(
                            i % FIRST_SIDE - half,
                            i / FIRST_SIDE % FIRST_SIDE - half,
                            i / FIRST_SIDE / FIRST_SIDE - half),
                    Optional.of(color));
        }
        byte[] model = VoxelGrid.empty().with(cells).svox().getBytes(UTF_8);
        upload("model.svox", CompletableFuture.completedFuture(model), ahead());
    }

    /** A card that leads to a page, or to another world. */
    public void link(String href) {
        create(element("a", Fields.HREF, href), ahead());
    }

    /** A copy of the selection, beside it. A voxel model's copy shows the same file. */
    public void duplicate() {
        Placement original = editor.placement();
        Vector3f aside = editor.stage().player().rotation().transform(new Vector3f(0.5f, 0, 0));
        create(
                editor.live()
                        .fields(editor.selected().id())
                        .with(Fields.DRAGGABLE, "")
                        .with(Fields.CHILDREN, null),
                original.at(aside.add(original.position())));
    }

    /** Files or URLs, one on each line; else an emoji; else a text. */
    public void paste(String clipboard) {
        String text = clipboard.strip();
        List<String> lines = text.lines().map(String::strip).limit(MAX_PAGES).toList();
        if (text.isEmpty()) {
            throw new Refusal("The clipboard holds no text");
        } else if (lines.stream()
                .allMatch(
                        line ->
                                WEB.matcher(line).matches()
                                        || fileAt(line)
                                                .filter(Path::isAbsolute)
                                                .filter(Files::isRegularFile)
                                                .isPresent())) {
            lines.forEach(this::add);
        } else if (Emojis.isEmoji(text)) {
            emoji(text);
        } else {
            text(lines.size() > 3 || text.length() > 100 ? Form.PAGE : Form.LABEL, text);
        }
    }

    /** A PNG that is being read from the clipboard. */
    public void pastePicture(CompletableFuture<byte[]> png) {
        editor.requireRightToObjects();
        upload("pasted.png", png, ahead());
    }

    /** A file or a URL. */
    public void add(String source) {
        if (WEB.matcher(source).matches()) {
            addUrl(source, ahead());
        } else {
            add(
                    fileAt(source)
                            .orElseThrow(
                                    () ->
                                            new Refusal(
                                                    Complaint.quote(source)
                                                            + " is no file or URL")));
        }
    }

    public void add(Path file) {
        editor.requireRightToObjects();
        String name = String.valueOf(file.getFileName());
        upload(name, Blocking.start(file, Creator::read, outside.worker()), ahead());
    }

    /** Does something on the frame thread once work has ended, or tells the user why it cannot. */
    <T> void then(CompletableFuture<T> work, String name, Consumer<T> action) {
        var _ =
                work.thenAcceptAsync(action, outside.frame())
                        .whenCompleteAsync(
                                (_, failure) -> {
                                    if (failure != null) {
                                        outside.notice(
                                                Complaint.quote(name)
                                                        + " was not added: "
                                                        + Complaint.reason(failure));
                                    }
                                },
                                outside.frame());
    }

    private void addUrl(String url, Placement where) {
        Optional<MediaKind> kind =
                MediaKind.of(url.replaceFirst("(?i)^https?://[^/]*", "").split("[?#]", 2)[0]);
        if (kind.isEmpty()) {
            create(element("a", Fields.HREF, url), where);
        } else if (kind.get() == MediaKind.PDF) {
            editor.requireRightToObjects();
            String src = url.split("#", 2)[0];
            then(
                    outside.read(src)
                            .thenApplyAsync(Blocking.function(PdfPages::count), outside.worker()),
                    url,
                    pages -> spread(src, pages, where));
        } else {
            create(media(kind.get(), url), where);
        }
    }

    /** A file as it will be stored. */
    private record Prepared(String name, ByteString bytes, int pages) {}

    private void upload(String name, CompletableFuture<byte[]> content, Placement where) {
        MediaKind kind =
                MediaKind.of(name)
                        .orElseThrow(
                                () ->
                                        new Refusal(
                                                Complaint.quote(name)
                                                        + " was not added: it is none of "
                                                        + MediaKind.extensions()));
        then(
                content.thenApplyAsync(
                        Blocking.function(bytes -> prepare(kind, name, bytes)), outside.worker()),
                name,
                file ->
                        then(
                                editor.party().uploads().add(file.name, file.bytes),
                                name,
                                src -> {
                                    if (kind == MediaKind.PDF) {
                                        spread(src, file.pages, where);
                                    } else {
                                        create(media(kind, src), where);
                                    }
                                }));
    }

    /** Only {@code .svox} can be edited, so MagicaVoxel's files become that. */
    private static Prepared prepare(MediaKind kind, String name, byte[] bytes) throws IOException {
        if (kind == MediaKind.VOXELS) {
            String svox = VoxelGrid.read(bytes).svox();
            if (!name.toLowerCase(Locale.ROOT).endsWith(".svox")) {
                return new Prepared(
                        name.replaceFirst("[^.]*$", "svox"), ByteString.copyFromUtf8(svox), 0);
            }
        }
        return new Prepared(
                name,
                ByteString.copyFrom(bytes),
                kind == MediaKind.PDF ? PdfPages.count(bytes) : 0);
    }

    /** In reading order, in rows that end at eye level. */
    private void spread(String src, int all, Placement where) {
        int pages = Math.clamp(all, 1, MAX_PAGES);
        int columns = Math.min(pages, (int) Math.ceil(Math.sqrt(3.0 * pages)));
        int rows = Math.ceilDiv(pages, columns);
        var objects = new ArrayList<Fields>();
        for (int page = 0; page < pages; page++) {
            int above = rows - 1 - page / columns;
            Placement place =
                    beside(
                            where,
                            (page % columns - (columns - 1) / 2f) * PAGE_PITCH,
                            above * PAGE_PITCH);
            objects.add(
                    media(MediaKind.PDF, src + "#page=" + (page + 1))
                            .with(Fields.TRANSFORM, place.css()));
        }
        editor.create(objects);
        if (all > pages) {
            outside.notice("Only the first " + pages + " of " + all + " pages are spread out");
        }
    }

    /** Right and left by turns, until a place is free. */
    private void create(Fields fields, Placement wanted) {
        Placement where =
                IntStream.range(0, MAX_NUDGES)
                        .mapToObj(
                                step ->
                                        beside(
                                                wanted,
                                                Math.ceilDiv(step, 2)
                                                        * (step % 2 == 0
                                                                ? -PAGE_PITCH
                                                                : PAGE_PITCH),
                                                0))
                        .filter(this::isFree)
                        .findFirst()
                        .orElse(wanted);
        editor.create(List.of(fields.with(Fields.TRANSFORM, where.css())));
    }

    private boolean isFree(Placement place) {
        return editor.live().objects().stream()
                .flatMap(object -> object.placement().stream())
                .noneMatch(other -> other.position().distance(place.position()) < PAGE_PITCH / 4);
    }

    private Placement ahead() {
        Placement player = editor.stage().player();
        Vector3f place =
                player.matrix()
                        .transformPosition(
                                new Vector3f(0, (float) LocalPlayer.EYE_HEIGHT, DISTANCE));
        place.y = Math.max(place.y, editor.stage().groundAt(place.x, place.z) + 1);
        return player.at(place);
    }

    private static Placement beside(Placement placement, float right, float up) {
        return placement.at(placement.matrix().transformPosition(new Vector3f(right, up, 0)));
    }

    private static Fields media(MediaKind kind, String src) {
        return switch (kind) {
            case IMAGE -> element("img", "@loading", "lazy", Fields.SRC, src);
            case VIDEO ->
                    element(
                            "video",
                            "@controls",
                            "",
                            "@preload",
                            "none",
                            "@autoplay",
                            "",
                            "@loop",
                            "",
                            Fields.SRC,
                            src);
            case PDF -> element("embed", "@type", "application/pdf", Fields.SRC, src);
            case MODEL -> element("model", "@type", "model/gltf-binary", Fields.SRC, src);
            case VOXELS -> element("model", "@type", "model/vnd.svox", Fields.SRC, src);
        };
    }

    private static Fields element(String tag, String... fieldsAndValues) {
        Fields fields = Fields.NONE.with(Fields.TAG, tag);
        for (int i = 0; i < fieldsAndValues.length; i += 2) {
            fields = fields.with(fieldsAndValues[i], fieldsAndValues[i + 1]);
        }
        return fields.with(Fields.DRAGGABLE, "");
    }

    private static byte[] read(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a file");
        }
        if (Files.size(file) > Uploads.MAX_BYTES) {
            throw new IOException("it is larger than " + (Uploads.MAX_BYTES >> 20) + " MiB");
        }
        return SafeFiles.read(file, Uploads.MAX_BYTES);
    }

    /** A file manager puts a path or a {@code file:} URL on the clipboard. */
    private static Optional<Path> fileAt(String text) {
        try {
            String plain = text.replaceFirst("^([\"'])(.*)\\1$", "$2");
            if (plain.startsWith("~/")) {
                return Optional.of(Path.of(System.getProperty("user.home"), plain.substring(2)));
            }
            return Optional.of(
                    plain.startsWith("file:")
                            ? Path.of(URI.create(plain.replace(" ", "%20")))
                            : Path.of(plain));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
