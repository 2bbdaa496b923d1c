package dev.plinth.host.scenes;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.host.text.Clean;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A scene that is to be hosted. Immutable.
 *
 * @param place names its storage, and stays the same when the scene is deployed anew
 * @param owner scenes with the same one may share a process
 * @param slug its realm's name, if it is on disk and so served by this host
 * @param readers the wallets of its {@code logsPermissions}, in lower case
 * @param files by hash, if they are on disk
 */
public record Listing(
        SceneDefinition definition,
        String place,
        String owner,
        Optional<String> slug,
        Set<String> readers,
        Map<String, Path> files) {
    private static final int MAX_NAME = 100;

    public String id() {
        return definition.id();
    }

    public String name() {
        return slug.orElseGet(() -> Clean.line(definition.name(), MAX_NAME));
    }

    public String world() {
        return slug.orElseGet(() -> Clean.line(definition.realm().name(), MAX_NAME));
    }

    public Parcel parcel() {
        return definition.manifest().base();
    }

    /** Whether its script may reach this machine's addresses. */
    public boolean preview() {
        return slug.isPresent() || definition.realm().preview();
    }

    /** Where its files are, if that is on disk. */
    public Optional<Path> folder() {
        return slug.map(_ -> Path.of(URI.create(definition.content().baseUrl())));
    }
}
