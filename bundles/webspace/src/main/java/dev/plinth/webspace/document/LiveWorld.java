package dev.plinth.webspace.document;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A world as it is now: its document, and every edit since. Once it is made, only the frame thread
 * uses it.
 */
public final class LiveWorld {
    /** Hears each change, after it is made. */
    public interface Listener {
        /** An object was added or changed, or is gone. */
        default void objectChanged(String id, Optional<WorldObject> now) {}

        default void settingsChanged(WorldSettings now) {}

        /** A file has arrived or changed, and should be loaded again. */
        default void assetChanged(String src) {}

        /** {@link #voxelEdits} has changed. */
        default void voxelsChanged(String src) {}
    }

    private static final Set<String> PLACING = Set.of(Fields.TRANSFORM, Fields.DRAGGABLE);

    private final WorldDocument opened;
    private final Map<String, Fields> items;
    private final Map<String, WorldObject> objects = new LinkedHashMap<>();
    private final Map<String, Path> assets = new HashMap<>();
    private final Map<String, Map<VoxelCell, Optional<Rgba>>> voxelEdits = new HashMap<>();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private WorldSettings settings;

    public LiveWorld(WorldDocument document) {
        opened = document;
        items = new LinkedHashMap<>(document.items());
        settings = document.settings();
        document.objects().forEach(object -> objects.put(object.id(), object));
    }

    /** The document that it began as. */
    public WorldDocument opened() {
        return opened;
    }

    public WorldAddress address() {
        return opened.address();
    }

    public WorldSettings settings() {
        return settings;
    }

    /** A view, in the order of arrival. */
    public Collection<WorldObject> objects() {
        return Collections.unmodifiableCollection(objects.values());
    }

    public Optional<WorldObject> object(String id) {
        return Optional.ofNullable(objects.get(id));
    }

    /** A view of the fields of the settings and of each element, by id. */
    public Map<String, Fields> items() {
        return Collections.unmodifiableMap(items);
    }

    public Fields fields(String id) {
        return items.getOrDefault(id, Fields.NONE);
    }

    /** A file on this machine that stands in for an address, such as a copy from another player. */
    public Optional<Path> asset(String src) {
        return Optional.ofNullable(assets.get(src));
    }

    /** A view of the cells to lay over a voxel file's. One without a colour has been emptied. */
    public Map<VoxelCell, Optional<Rgba>> voxelEdits(String src) {
        return Collections.unmodifiableMap(voxelEdits.getOrDefault(src, Map.of()));
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    public void stopListening(Listener listener) {
        listeners.remove(listener);
    }

    /** Replaces an item's fields. An object without a tag is deleted. */
    public void put(String id, Fields given) {
        Fields fields = id.equals(Fields.HEAD) ? given : given.fitted();
        List<Edit> edits = fields(id).editsTo(id, fields);
        if (edits.isEmpty()) {
            return;
        }
        if (id.equals(Fields.HEAD)) {
            items.put(id, fields);
            WorldSettings before = settings;
            settings = WorldSettings.read(fields, address(), _ -> {});
            if (!settings.equals(before)) {
                listeners.forEach(listener -> listener.settingsChanged(settings));
            }
            return;
        }
        items.compute(id, (_, _) -> fields.has(Fields.TAG) ? fields : null);
        Optional<WorldObject> before = object(id);
        // A drag comes here on each frame, and should not parse the text again.
        Optional<WorldObject> now =
                before.filter(_ -> edits.stream().allMatch(edit -> PLACING.contains(edit.field())))
                        .map(old -> ObjectReader.read(id, fields, old.content(), _ -> {}))
                        .or(() -> ObjectReader.read(id, fields, _ -> {}));
        if (!now.equals(before)) {
            objects.compute(id, (_, _) -> now.orElse(null));
            listeners.forEach(listener -> listener.objectChanged(id, now));
        }
    }

    /** Lets a file stand in for an address. */
    public void putAsset(String src, Path file) {
        assets.put(src, file);
        listeners.forEach(listener -> listener.assetChanged(src));
    }

    /** Adds to {@link #voxelEdits}. */
    public void putVoxels(String src, Map<VoxelCell, Optional<Rgba>> cells) {
        voxelEdits.computeIfAbsent(src, _ -> new HashMap<>()).putAll(cells);
        listeners.forEach(listener -> listener.voxelsChanged(src));
    }
}
