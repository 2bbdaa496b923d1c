package dev.plinth.webspace.document;

import dev.plinth.webspace.document.Content.Autoplay;
import dev.plinth.webspace.document.Content.Font;
import dev.plinth.webspace.document.Content.Form;
import dev.plinth.webspace.document.WorldObject.StackAxis;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides what an element's fields stand for. */
final class ObjectReader {
    static final Set<String> TEXT_TAGS = Set.of("div", "label", "marquee");
    static final Set<String> MEDIA_TAGS = Set.of("img", "video", "embed", "a", "model");

    private static final Pattern PAGE = Pattern.compile("(?i)[#&]page=(\\d{1,9})");
    private static final Pattern VOXEL_FILE = Pattern.compile("(?i)\\.s?vox($|[?#])");

    private final Fields fields;
    private final Consumer<String> warnings;

    private ObjectReader(Fields fields, Consumer<String> warnings) {
        this.fields = fields;
        this.warnings = warnings;
    }

    static Optional<WorldObject> read(String id, Fields fields, Consumer<String> warnings) {
        return new ObjectReader(fields, warnings)
                .content()
                .map(content -> read(id, fields, content, warnings));
    }

    /** For an object whose content is known. */
    static WorldObject read(String id, Fields fields, Content content, Consumer<String> warnings) {
        return new WorldObject(
                id,
                Optional.of(fields.text(Fields.TRANSFORM))
                        .filter(css -> !css.isEmpty())
                        .map(css -> Placement.parse(css, warnings)),
                !fields.has(Fields.DRAGGABLE),
                Keywords.read(fields, "@data-stack-axis", StackAxis.UP, warnings),
                content);
    }

    private Optional<Content> content() {
        String tag = fields.text(Fields.TAG);
        if (TEXT_TAGS.contains(tag)) {
            return written(tag);
        }
        String attribute = tag.equals("a") ? "href" : "src";
        String src = fields.text(Fields.ATTRIBUTE + attribute);
        if (src.isEmpty() || !MEDIA_TAGS.contains(tag)) {
            warnings.accept("skipped, because it has no " + attribute);
            return Optional.empty();
        }
        return Optional.of(
                switch (tag) {
                    case "img" -> new Content.Image(src);
                    case "a" -> new Content.Link(src);
                    case "embed" -> pdf(src);
                    case "video" -> video(src);
                    default -> model(src);
                });
    }

    private static Content pdf(String src) {
        int fragment = src.indexOf('#');
        if (fragment < 0) {
            return new Content.Pdf(src, 1);
        }
        Matcher page = PAGE.matcher(src);
        int number = page.find(fragment) ? Integer.parseInt(page.group(1)) : 1;
        return new Content.Pdf(src.substring(0, fragment), Math.max(1, number));
    }

    private Content video(String src) {
        Autoplay always = fields.has("@autoplay") ? Autoplay.ON : Autoplay.OFF;
        return new Content.Video(
                src,
                fields.keyword("@autoplay").equals("hover") ? Autoplay.HOVER : always,
                fields.has("@loop"),
                fields.has("@muted"),
                Math.max(0, Complaint.number(fields, "@currenttime", 0, warnings)),
                Optional.of(fields.text("@data-audio-src")).filter(audio -> !audio.isEmpty()));
    }

    private Content model(String src) {
        boolean voxels = fields.keyword("@type").contains("vox") || VOXEL_FILE.matcher(src).find();
        return voxels ? new Content.Voxels(src) : new Content.Model(src);
    }

    private Optional<Content> written(String tag) {
        String html = fields.get(Fields.HTML).orElse("");
        String family =
                fields.keyword("style:font-family")
                        .split(",", 2)[0]
                        .replaceAll("['\"]", "")
                        .strip();
        boolean emoji = tag.equals("div") && family.equals("emoji");
        RichText body = RichText.parse(html);
        if (html.isEmpty() || (emoji && body.plain().isBlank())) {
            warnings.accept("skipped, because it is empty");
            return Optional.empty();
        }
        if (emoji) {
            return Optional.of(new Content.Emoji(body.plain().strip()));
        }
        Form form = form(tag);
        String behind =
                form == Form.BANNER ? "style:-webkit-text-stroke-color" : "style:background-color";
        return Optional.of(
                new Content.Text(
                        form,
                        font(family),
                        Complaint.color(fields, "style:color", Rgba.BLACK, warnings),
                        Complaint.color(fields, behind, Rgba.WHITE, warnings),
                        body));
    }

    private Form form(String tag) {
        boolean fitted =
                fields.keyword("style:width").equals("min-content")
                        && fields.keyword("style:height").equals("min-content");
        if (tag.equals("div") && !fitted) {
            return Form.PAGE;
        }
        boolean bare =
                tag.equals("marquee")
                        || fields.keyword("style:background-color").equals("transparent");
        return bare ? Form.BANNER : Form.LABEL;
    }

    private static Font font(String family) {
        // CSS calls it monospace, and Webspace monospaced.
        String name = family.equals("monospace") ? Font.MONOSPACED.family() : family;
        return Stream.of(Font.values())
                .filter(font -> font.family().equals(name))
                .findFirst()
                .orElse(Font.SANS_SERIF);
    }
}
