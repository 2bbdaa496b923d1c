package dev.plinth.webspace.show;

import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import dev.plinth.api.space.Frame;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.source.Land;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;

/** Keeps an entity for each of a world's objects. Its work follows what has changed. */
final class Gallery {
    /** A frame's share of an import. */
    private static final Duration SLICE = Duration.ofMillis(25);

    private static final int MAX_GLYPHS = 1_000_000;

    private final Stage stage;
    private final Library library;
    private final Screens screens;
    private final Links links;
    private final Map<String, Exhibit> exhibits = new HashMap<>();
    private final Map<Integer, Exhibit> byEntity = new HashMap<>();
    private final SequencedSet<String> stale = new LinkedHashSet<>();
    private final Placement vacancy;
    private int glyphs;

    Gallery(Stage stage, Links links) {
        this.stage = stage;
        this.links = links;
        library = new Library(stage);
        screens = new Screens(stage);
        // From the document, so that a player who joins after an edit of the settings agrees.
        vacancy = Land.vacancy(stage.live().opened().settings());
        stage.live().objects().forEach(object -> stale.add(object.id()));
    }

    Library library() {
        return library;
    }

    Screens screens() {
        return screens;
    }

    boolean busy() {
        return !stale.isEmpty();
    }

    void changed(String id) {
        stale.add(id);
    }

    void assetChanged(String src) {
        library.reload(src);
        for (Exhibit exhibit : List.copyOf(exhibits.values())) {
            if (exhibit.object().content() instanceof Content.Video video
                    && (video.src().equals(src) || video.audioSrc().equals(Optional.of(src)))) {
                remove(exhibit);
                stale.add(exhibit.object().id());
            }
        }
    }

    /** As its object is now, even if its turn has not come. */
    Optional<Exhibit> find(String id) {
        if (stale.remove(id)) {
            refresh(id);
        }
        return Optional.ofNullable(exhibits.get(id));
    }

    void update(Frame frame) {
        boolean unhurried = stage.world().scene().space().fixedStep();
        long start = System.nanoTime();
        while (!stale.isEmpty() && (unhurried || System.nanoTime() - start < SLICE.toNanos())) {
            refresh(stale.removeFirst());
        }
        screens.update();
        library.animate(frame.seconds());
    }

    void pointed(int entity, PointerEventType event) {
        Exhibit exhibit = byEntity.get(entity);
        if (exhibit != null
                && exhibit.object().content() instanceof Content.Link(String href)
                && event == PointerEventType.PET_DOWN) {
            links.follow(href);
        }
        screens.pointed(entity, event);
    }

    void close() {
        List.copyOf(exhibits.values()).forEach(this::remove);
    }

    private void refresh(String id) {
        Exhibit old = exhibits.get(id);
        WorldObject now = stage.live().object(id).orElse(null);
        if (old != null && now != null && old.object().content().equals(now.content())) {
            old.move(now, now.placement().orElse(vacancy));
            return;
        }
        if (old != null) {
            remove(old);
        }
        if (now != null) {
            var exhibit = new Exhibit(stage, now, now.placement().orElse(vacancy));
            exhibits.put(id, exhibit);
            byEntity.put(exhibit.entity(), exhibit);
            supply(exhibit);
        }
    }

    private void remove(Exhibit exhibit) {
        exhibits.remove(exhibit.object().id());
        byEntity.remove(exhibit.entity());
        exhibit.remove();
    }

    private void supply(Exhibit exhibit) {
        switch (exhibit.object().content()) {
            case Content.Image image -> load(exhibit, image.src());
            case Content.Pdf pdf -> load(exhibit, pdf.src());
            case Content.Model model -> load(exhibit, model.src());
            case Content.Voxels voxels -> load(exhibit, voxels.src());
            case Content.Video video -> exhibit.onRemoval(screens.add(exhibit, video));
            case Content.Emoji emoji -> write(exhibit, stage.signs().emoji(emoji.text()));
            case Content.Text text -> write(exhibit, stage.signs().text(text));
            case Content.Link link -> {
                write(exhibit, links.card(link.href()));
                exhibit.offer("Go");
            }
        }
    }

    private void load(Exhibit exhibit, String src) {
        exhibit.onRemoval(library.watch(exhibit.object().content(), src, exhibit::show));
    }

    private void write(Exhibit exhibit, Look look) {
        int count = look.face().size();
        if (glyphs + count > MAX_GLYPHS) {
            stage.world()
                    .scene()
                    .warn(
                            "Some text is left out: the world has more than "
                                    + MAX_GLYPHS
                                    + " letters");
            exhibit.show(look.withFace(List.of()));
        } else {
            glyphs += count;
            exhibit.onRemoval(() -> glyphs -= count);
            exhibit.show(look);
        }
    }
}
