package dev.plinth.identity;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Files that only their owner can read. */
final class PrivateFiles {
    private static final Logger LOG = LoggerFactory.getLogger(PrivateFiles.class);
    private static final Set<PosixFilePermission> OWNER =
            Set.copyOf(PosixFilePermissions.fromString("rwx------"));

    private PrivateFiles() {}

    /** Makes the file appear whole. If another process gets there first, that one's stays. */
    static void createOnce(Path file, byte[] content) throws IOException {
        Path draft = draftFor(file);
        try {
            fill(draft, content);
            // Unlike an atomic move, a link never replaces its target.
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException _) {
            LOG.debug("Another process made {} first", file);
        } finally {
            Files.delete(draft);
        }
    }

    /** Makes the file appear whole, in place of any that is there. */
    static void replace(Path file, byte[] content) throws IOException {
        Path draft = draftFor(file);
        try {
            fill(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Path draftFor(Path file) throws IOException {
        Path folder = Files.createDirectories(requireNonNull(file.getParent()));
        return Files.createTempFile(folder, ".new-", "");
    }

    private static void fill(Path draft, byte[] content) throws IOException {
        restrict(draft);
        Files.write(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    }

    /** Takes away whatever access others have, as they may after a copy or a restore. */
    static void restrict(Path file) throws IOException {
        var posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        var acl = Files.getFileAttributeView(file, AclFileAttributeView.class);
        if (posix != null) {
            Set<PosixFilePermission> permissions =
                    new HashSet<>(posix.readAttributes().permissions());
            if (permissions.retainAll(OWNER)) {
                posix.setPermissions(permissions);
                LOG.warn("{} was open to other users; now only its owner can read it", file);
            }
        } else if (acl != null) {
            acl.setAcl(
                    List.of(
                            AclEntry.newBuilder()
                                    .setType(AclEntryType.ALLOW)
                                    .setPrincipal(acl.getOwner())
                                    .setPermissions(AclEntryPermission.values())
                                    .build()));
        }
    }
}
