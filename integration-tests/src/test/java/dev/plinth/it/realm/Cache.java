package dev.plinth.it.realm;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** The downloads that an engine has kept, read as the manual describes them. */
record Cache(Path folder) {
    static Cache in(Path home) {
        return new Cache(home.resolve("cache/content-v1"));
    }

    List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.toString().endsWith(".part")).toList();
        }
    }

    /** The files whose name is not their SHA-256. */
    List<Path> misnamed() throws IOException {
        var misnamed = new ArrayList<Path>();
        for (Path file : files()) {
            byte[] digest = Deployment.sha256(ByteString.copyFrom(Files.readAllBytes(file)));
            if (!file.endsWith(HexFormat.of().formatHex(digest))) {
                misnamed.add(file);
            }
        }
        return misnamed;
    }
}
