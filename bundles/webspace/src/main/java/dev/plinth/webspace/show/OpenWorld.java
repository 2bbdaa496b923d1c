package dev.plinth.webspace.show;

import decentraland.sdk.components.VideoEvent.VideoState;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.source.Land;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A document that is being shown. Its scene follows every change of its live world. The document's
 * space, the scene's and the world's are one and the same. Frame thread only.
 */
public final class OpenWorld {
    /** Holds the open world, but not past its close, so a swapped bundle is not pinned. */
    private static final String KEY = "dev.plinth.webspace.open";

    private final Stage stage;
    private final Links links;
    private final BooleanSupplier entered;
    private final List<Runnable> closers = new ArrayList<>();
    private final Follower follower = new Follower();
    private Projection projection;
    private boolean editing;

    private sealed interface Projection {}

    private record Spatial(Scenery scenery, Gallery gallery) implements Projection {}

    private record Flat(FlatPage page) implements Projection {}

    OpenWorld(Stage stage, Links links, BooleanSupplier entered) {
        this.stage = stage;
        this.links = links;
        this.entered = entered;
        projection = project(stage, links);
    }

    /**
     * The world that a space is in. It is another once a link is followed or the bundle swapped.
     */
    public static Optional<OpenWorld> in(Space space) {
        return space.scenes().stream()
                .filter(
                        scene ->
                                Land.isOne(scene.definition())
                                        && scene.state() == SceneState.RUNNING)
                .map(scene -> slot(scene).get())
                .filter(OpenWorld.class::isInstance)
                .map(OpenWorld.class::cast)
                .findFirst();
    }

    public Scene scene() {
        return stage.world().scene();
    }

    public LiveWorld live() {
        return stage.live();
    }

    /** The document as it was opened. */
    public WorldDocument document() {
        return live().opened();
    }

    /** Whether the document's objects and its ground are there. No room is joined before. */
    public boolean imported() {
        return scene().ticks() > 0;
    }

    /** Whether the player has been let in, which follows the import and the joining of a room. */
    public boolean entered() {
        return entered.getAsBoolean();
    }

    /** Runs an action when the scene is unloaded or the bundle is swapped. */
    public void whenClosed(Runnable action) {
        closers.add(action);
    }

    /** What an object fills. Empty in flat projection, as are its placement and its entity. */
    public Optional<Box> bounds(String id) {
        return exhibit(id).map(exhibit -> exhibit.look().box());
    }

    /** Where an object stands, even if it has no transform. */
    public Optional<Placement> placement(String id) {
        return exhibit(id).map(Exhibit::placement);
    }

    /** An object's entity, until its content changes. */
    public Optional<Integer> entity(String id) {
        return exhibit(id).map(Exhibit::entity);
    }

    /** The ground's height in metres. */
    public float groundAt(double x, double z) {
        return projection instanceof Spatial spatial ? spatial.scenery().heightAt(x, z) : 0;
    }

    /** Reads what an address names, off the frame. It fails with a message for the user. */
    public CompletableFuture<byte[]> read(String src) {
        Optional<Path> standIn = live().asset(src);
        return stage.chores().read(() -> stage.sources().read(src, standIn));
    }

    /** The grid of a voxel file that an object shows, with its edits; empty until it has loaded. */
    public Optional<VoxelGrid> voxels(String src) {
        return gallery().flatMap(gallery -> gallery.library().voxels(src));
    }

    /** While the player edits, a click follows no link and starts no video. */
    public void setEditing(boolean editing) {
        this.editing = editing;
    }

    void open() {
        live().listen(follower);
        slot(scene()).set(this);
    }

    /**
     * Whether objects or the ground have yet to be put in the scene. Files may still be loading.
     */
    boolean building() {
        return projection instanceof Spatial(Scenery scenery, Gallery gallery)
                && (gallery.busy() || !scenery.ready());
    }

    boolean flat() {
        return projection instanceof Flat;
    }

    void update(Frame frame) {
        switch (projection) {
            case Flat(FlatPage page) -> page.update();
            case Spatial(Scenery scenery, Gallery gallery) -> {
                scenery.update();
                gallery.update(frame);
            }
        }
    }

    void pointed(int entity, PointerEventType event) {
        gallery().filter(_ -> !editing).ifPresent(gallery -> gallery.pointed(entity, event));
    }

    void heard(int entity, VideoState state) {
        gallery().ifPresent(gallery -> gallery.screens().heard(entity, state));
    }

    void close() {
        slot(scene()).set(null);
        try {
            closers.forEach(Runnable::run);
        } finally {
            live().stopListening(follower);
            clear();
        }
    }

    private static Projection project(Stage stage, Links links) {
        WorldSettings settings = stage.live().settings();
        return settings.flat()
                ? new Flat(new FlatPage(stage))
                : new Spatial(
                        new Scenery(stage.world(), stage.store(), stage.chores(), settings),
                        new Gallery(stage, links));
    }

    private void clear() {
        if (projection instanceof Spatial(Scenery scenery, Gallery gallery)) {
            scenery.close();
            gallery.close();
        }
        projection = new Flat(new FlatPage(stage));
    }

    private Optional<Gallery> gallery() {
        return projection instanceof Spatial spatial
                ? Optional.of(spatial.gallery())
                : Optional.empty();
    }

    private Optional<Exhibit> exhibit(String id) {
        return gallery().flatMap(gallery -> gallery.find(id));
    }

    private static AtomicReference<@Nullable Object> slot(Scene scene) {
        return scene.kept(
                new StateKey<AtomicReference<@Nullable Object>>(KEY, AtomicReference::new));
    }

    private final class Follower implements LiveWorld.Listener {
        @Override
        public void objectChanged(String id, Optional<WorldObject> now) {
            switch (projection) {
                case Flat flat -> flat.page().changed();
                case Spatial spatial -> spatial.gallery().changed(id);
            }
            markEdited();
        }

        @Override
        public void settingsChanged(WorldSettings now) {
            if (now.flat() != flat()) {
                clear();
                projection = project(stage, links);
            } else if (projection instanceof Spatial spatial) {
                spatial.scenery().change(now);
            }
            markEdited();
        }

        @Override
        public void assetChanged(String src) {
            gallery().ifPresent(gallery -> gallery.assetChanged(src));
            markEdited();
        }

        @Override
        public void voxelsChanged(String src) {
            gallery().ifPresent(gallery -> gallery.library().voxelsChanged(src));
            markEdited();
        }

        /** A window without the focus is drawn only for a reason. */
        private void markEdited() {
            scene().space().viewport().markEdited();
        }
    }
}
