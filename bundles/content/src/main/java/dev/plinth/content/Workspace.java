package dev.plinth.content;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.scene.SceneLoadException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code dcl-workspace.json}, the list of scene folders that are previewed together. */
final class Workspace {
    static final String FILE = "dcl-workspace.json";

    private Workspace() {}

    /** Where each member's {@code scene.json} should be. */
    static List<Path> manifests(Path path) throws SceneLoadException {
        JsonFile file = JsonFile.read(path);
        JsonNode folders = file.root().path("folders");
        if (!folders.isArray() || folders.isEmpty()) {
            throw file.expected("folders", "a list such as [{\"path\": \"my-scene\"}]", folders);
        }
        var manifests = new ArrayList<Path>();
        for (int i = 0; i < folders.size(); i++) {
            JsonNode written = folders.get(i).path("path");
            String field = "folders[" + i + "].path";
            if (!written.isTextual()) {
                throw file.expected(field, "a folder's path", written);
            }
            try {
                Path folder = Folders.follow(Folders.parentOf(path), written.asText());
                manifests.add(Folders.child(folder, SceneFolder.MANIFEST));
            } catch (InvalidPathException e) {
                throw file.expected(field, "a folder's path", written);
            }
        }
        return manifests;
    }
}
