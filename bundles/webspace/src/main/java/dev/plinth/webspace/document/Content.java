package dev.plinth.webspace.document;

import java.util.Optional;

/** What an object shows. Addresses are as the document spells them, and are untrusted. */
public sealed interface Content {
    record Image(String src) implements Content {}

    /** Video or sound. {@code currentTime} is in seconds. */
    record Video(
            String src,
            Autoplay autoplay,
            boolean loop,
            boolean muted,
            double currentTime,
            Optional<String> audioSrc)
            implements Content {}

    /** Pages count from 1. */
    record Pdf(String src, int page) implements Content {}

    record Link(String href) implements Content {}

    /** A glTF model. */
    record Model(String src) implements Content {}

    /** A {@code .svox} or {@code .vox} model. */
    record Voxels(String src) implements Content {}

    record Emoji(String text) implements Content {}

    /** For a banner, {@code background} is the colour of the outline. */
    record Text(Form form, Font font, Rgba color, Rgba background, RichText body)
            implements Content {}

    enum Autoplay {
        OFF,
        ON,
        HOVER
    }

    enum Form {
        PAGE,
        LABEL,
        BANNER
    }

    enum Font {
        SANS_SERIF("sans-serif"),
        SERIF("serif"),
        MONOSPACED("monospaced"),
        FANTASY("fantasy"),
        ROUNDED("ui-rounded"),
        CURSIVE("cursive");

        private final String family;

        Font(String family) {
            this.family = family;
        }

        /** Its {@code font-family} in a document. */
        public String family() {
            return family;
        }
    }
}
