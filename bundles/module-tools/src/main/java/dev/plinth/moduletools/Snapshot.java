package dev.plinth.moduletools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Equal to an earlier one as long as none of its files has been saved, added or deleted. */
record Snapshot(Map<Path, Stamp> files) {
    record Stamp(long size, FileTime modified) {}

    /** Takes files and folders. */
    static Snapshot of(List<Path> places) throws IOException {
        var files = new HashMap<Path, Stamp>();
        for (Path place : places) {
            for (Path file : Folders.files(place, "")) {
                files.put(file, new Stamp(Files.size(file), Files.getLastModifiedTime(file)));
            }
        }
        return new Snapshot(files);
    }

    Snapshot without(Path folder) {
        var rest = new HashMap<>(files);
        rest.keySet().removeIf(file -> file.startsWith(folder));
        return new Snapshot(rest);
    }
}
