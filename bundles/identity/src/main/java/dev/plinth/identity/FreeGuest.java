package dev.plinth.identity;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.api.identity.GuestName;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The first of Guest, Guest 2, Guest 3 and so on that no other launch is using. A room drops the
 * older of two logins with one wallet, so launches that name no guest must not share one.
 *
 * @param lock the claim lasts for as long as this is reachable, and the process lives
 */
record FreeGuest(GuestName name, FileLock lock) {
    static FreeGuest claim(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            FileLock lock = tryLock(folder.resolve("guest-" + number + ".lock"));
            if (lock != null) {
                return new FreeGuest(
                        new GuestName(number == 1 ? "Guest" : "Guest " + number), lock);
            }
        }
    }

    static @Nullable FileLock tryLock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        FileLock lock = null;
        try {
            lock = channel.tryLock();
            return lock;
        } catch (OverlappingFileLockException _) {
            return null;
        } finally {
            if (lock == null) {
                channel.close();
            }
        }
    }
}
