package dev.plinth.webspace.share;

import dev.plinth.api.text.Letters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that can be added to a world. None of them runs a script in a browser's page. */
public enum MediaKind {
    IMAGE("png jpg jpeg gif webp"),
    VIDEO("mp4 webm mov mp3 ogg wav"),
    PDF("pdf"),
    MODEL("glb"),
    VOXELS("svox vox");

    private final String extensions;

    MediaKind(String extensions) {
        this.extensions = extensions;
    }

    /** By a file's extension. */
    public static Optional<MediaKind> of(String name) {
        int dot = name.lastIndexOf('.');
        String extension = Letters.lower(name.substring(dot + 1));
        return Stream.of(values())
                .filter(
                        kind ->
                                dot >= 0
                                        && List.of(kind.extensions.split(" ", -1))
                                                .contains(extension))
                .findFirst();
    }

    public static String extensions() {
        return Stream.of(values()).map(kind -> kind.extensions).collect(Collectors.joining(" "));
    }
}
