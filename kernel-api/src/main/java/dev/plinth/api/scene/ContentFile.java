package dev.plinth.api.scene;

import java.net.URI;
import java.nio.file.Path;

/**
 * One file of a scene. Immutable.
 *
 * @param path its name within the scene, with forward slashes
 * @param hash changes whenever the bytes do
 * @param location where the bytes are
 */
public record ContentFile(String path, String hash, URI location) {
    /** The file as a message should name it: a path on disk, or a URL. */
    public String describe() {
        return "file".equals(location.getScheme())
                ? Path.of(location).toString()
                : location.toString();
    }
}
