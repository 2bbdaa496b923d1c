package dev.plinth.webspace.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A world's file, and the files beside it. Blocks; one thread at a time, but for {@link #beside}.
 */
public final class DocumentFile {
    private final Path file;
    private final URI location;
    private SafeFiles.@Nullable Stamp glimpsed;
    private SafeFiles.@Nullable Stamp read;

    public DocumentFile(Path file, URI location) {
        this.file = file;
        this.location = location;
    }

    public Path path() {
        return file;
    }

    /** Whether this process could save it, which makes its player an owner. */
    public boolean writable() {
        try {
            Path real = file.toRealPath();
            return Files.isWritable(real) && Files.isWritable(SafeFiles.folderOf(real));
        } catch (IOException _) {
            return false;
        }
    }

    /**
     * Where an address leads, which need not exist yet.
     *
     * @throws IOException if that is outside the world's folder, even through a link
     */
    public Path beside(String src) throws IOException {
        Path folder = SafeFiles.folderOf(file).toRealPath();
        try {
            URI address = new URI(src.replace(" ", "%20"));
            if (!address.isAbsolute() && address.getRawAuthority() == null) {
                Path named = folder.resolve(address.getPath()).normalize();
                Path existing = named;
                while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
                    existing = SafeFiles.folderOf(existing);
                }
                if (existing.toRealPath().startsWith(folder)) {
                    return named;
                }
            }
        } catch (URISyntaxException | InvalidPathException _) {
            // Refused below.
        }
        throw new IOException(Complaint.quote(src) + " is not in the world's folder");
    }

    /**
     * The file, if it has changed since it was read and not since the call before. An editor that
     * writes in place leaves it half written for a moment.
     */
    Optional<Edition> poll() throws IOException {
        SafeFiles.Stamp now = SafeFiles.Stamp.of(file);
        boolean settled = now.equals(glimpsed);
        glimpsed = now;
        if (!settled || now.equals(read)) {
            return Optional.empty();
        }
        read = now;
        Edition edition = read();
        return SafeFiles.Stamp.of(file).equals(now) ? Optional.of(edition) : Optional.empty();
    }

    Edition read() throws IOException {
        return Edition.of(SafeFiles.read(file, WorldDocument.MAX_BYTES), location);
    }

    /** Returns what the file then holds, or nothing if it is no longer the known edition. */
    Optional<Edition> save(Edition known, Map<String, Fields> items) throws IOException {
        Edition next = Patch.apply(known, items);
        if (next.bytes().equals(known.bytes())
                || SafeFiles.replace(
                        file, known.bytes().toByteArray(), next.bytes().toByteArray())) {
            return Optional.of(next);
        }
        read = null;
        return Optional.empty();
    }

    /** Lays cells over a voxel file as it is now, and returns whether that was written. */
    boolean saveVoxels(String src, Map<VoxelCell, Optional<Rgba>> cells) throws IOException {
        Path model = beside(src);
        byte[] before = SafeFiles.read(model, WorldDocument.MAX_BYTES);
        VoxelGrid grid = VoxelGrid.read(before);
        return cells.entrySet().stream()
                        .allMatch(cell -> grid.colorAt(cell.getKey()).equals(cell.getValue()))
                || SafeFiles.replace(model, before, grid.with(cells).svox().getBytes(UTF_8));
    }
}
