package dev.plinth.renderer.gpu;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Files that spare the next run some compiling. Each is a checksum and then its bytes, and appears
 * whole or not at all, so any number of processes can share the folder. One that cannot be read or
 * written is simply made again.
 */
public final class DiskCache {
    private static final Logger LOG = LoggerFactory.getLogger(DiskCache.class);

    /** The version of the files' format is in the folder's name. */
    private static final String FOLDER = "renderer-1";

    private final Path folder;

    public DiskCache(Path cacheFolder) {
        folder = cacheFolder.resolve(FOLDER);
    }

    Optional<byte[]> read(String name) {
        try {
            byte[] file = Files.readAllBytes(folder.resolve(name));
            if (file.length > Long.BYTES) {
                byte[] content = Arrays.copyOfRange(file, Long.BYTES, file.length);
                if (ByteBuffer.wrap(file).getLong() == checksum(content)) {
                    return Optional.of(content);
                }
            }
            LOG.debug("The cached {} is damaged", name);
        } catch (IOException e) {
            LOG.debug("{} is not cached", name);
        }
        return Optional.empty();
    }

    void write(String name, byte[] content) {
        Path partial = folder.resolve(UUID.randomUUID() + ".partial");
        try {
            Files.createDirectories(folder);
            try {
                Files.write(
                        partial,
                        ByteBuffer.allocate(Long.BYTES + content.length)
                                .putLong(checksum(content))
                                .put(content)
                                .array());
                Files.move(partial, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            LOG.debug("{} could not be cached", name, e);
        }
    }

    private static long checksum(byte[] content) {
        var crc = new CRC32();
        crc.update(content);
        return crc.getValue();
    }
}
