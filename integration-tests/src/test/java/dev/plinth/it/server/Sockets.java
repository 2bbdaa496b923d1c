package dev.plinth.it.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** Reads a process's sockets from Linux's tables. */
final class Sockets {
    private Sockets() {}

    /** "tcp" for each one that listens, and "udp" for each that takes datagrams from anyone. */
    static List<String> listeningIn(long pid) throws IOException {
        Path process = Path.of("/proc", Long.toString(pid));
        var own = new HashSet<String>();
        try (Stream<Path> files = Files.list(process.resolve("fd"))) {
            for (Path file : files.toList()) {
                try {
                    own.add(Files.readSymbolicLink(file).toString());
                } catch (NoSuchFileException _) {
                    // It has been closed meanwhile.
                }
            }
        }
        var found = new ArrayList<String>();
        for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path file = process.resolve("net/" + table);
            for (String row : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
                String[] cells = row.strip().split(" +", -1);
                if (cells[3].equals(table.startsWith("tcp") ? "0A" : "07")
                        && own.contains("socket:[" + cells[9] + "]")) {
                    found.add(table.substring(0, 3));
                }
            }
        }
        return found;
    }
}
