package dev.plinth.avatars.content;

import dev.plinth.api.comms.Emoting;
import dev.plinth.api.model.Model;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import dev.plinth.avatars.look.Urns;
import dev.plinth.avatars.rig.Gestures;
import dev.plinth.avatars.rig.Motion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Finds emotes: in scenes, on the content server, and last among our own. Frame thread only. */
public final class Repertoire {
    private static final String BASE = "urn:decentraland:off-chain:base-emotes:";

    private final Library library;
    private final Space space;
    private final Map<String, Motion> gestures = new ConcurrentHashMap<>();

    public Repertoire(Library library, Space space) {
        this.library = library;
        this.space = space;
    }

    public boolean busy() {
        return library.busy();
    }

    /** Takes a URN, or a base emote's name. */
    public Loan<Act> find(String urn, String body) {
        if (urn.startsWith(Emoting.SCENE_EMOTE)) {
            return inScenes(urn);
        }
        String pointer = pointer(urn);
        if (!library.hasItems()) {
            return Loan.of(own(pointer));
        }
        String what = "the emote " + pointer;
        return library.lend(
                what,
                hold ->
                        library.orNothing(hold, what, download(hold, pointer, body))
                                .thenApply(act -> act.or(() -> own(pointer))));
    }

    /** The scene's log says why a file cannot be played. */
    public Loan<Act> inScene(Scene scene, ContentFile file) {
        Function<Throwable, Optional<Act>> complain =
                failure -> {
                    scene.warn(
                            "Cannot play the emote "
                                    + file.path()
                                    + ": "
                                    + Library.reason(failure));
                    return Optional.empty();
                };
        return library.lend(file.path(), hold -> read(hold, scene, file).exceptionally(complain));
    }

    private CompletableFuture<Optional<Act>> read(Hold hold, Scene scene, ContentFile file) {
        // A preview's hashes outlast an edit, and its list of files does not.
        Object source = List.of(scene.definition().content(), file);
        return act(
                hold,
                source,
                contents ->
                        library.model(
                                contents,
                                file.path(),
                                path -> scene.readFile(path).toCompletableFuture()),
                model -> Act.of(model, false, Optional.of(scene)));
    }

    /** The names that the content server has for these, by pointer. */
    public Loan<Map<String, String>> names(List<String> urns) {
        if (!library.hasItems()) {
            return Loan.of(Optional.empty());
        }
        List<String> pointers = urns.stream().map(Repertoire::pointer).distinct().toList();
        return library.lend(
                "the emotes' names",
                _ -> library.items(pointers).thenApply(items -> Optional.of(namesOf(items))));
    }

    private static Map<String, String> namesOf(List<Item> items) {
        var names = new HashMap<String, String>();
        items.forEach(item -> item.name().ifPresent(name -> names.put(item.pointer(), name)));
        return names;
    }

    public static String pointer(String urn) {
        return Urns.pointer(urn.contains(":") ? urn : BASE + urn.strip());
    }

    private CompletableFuture<Optional<Act>> download(Hold hold, String pointer, String body) {
        return library.items(List.of(pointer))
                .thenCompose(
                        items ->
                                items.isEmpty()
                                        ? CompletableFuture.completedFuture(Optional.empty())
                                        : download(hold, items.getFirst(), body));
    }

    private CompletableFuture<Optional<Act>> download(Hold hold, Item item, String body) {
        String path = item.mainFile(body);
        return act(
                hold,
                List.of(item.pointer(), path),
                contents -> library.model(contents, item, path),
                model -> Act.of(model, item.loops(), Optional.empty()));
    }

    private CompletableFuture<Optional<Act>> act(
            Hold hold,
            Object source,
            Function<Hold, CompletableFuture<Model>> load,
            Function<Model, Act> retarget) {
        return library.shared(
                        hold,
                        Act.class,
                        source,
                        contents -> load.apply(contents).thenApplyAsync(retarget, Library.WORKERS))
                .thenApply(Optional::of);
    }

    private Optional<Act> own(String pointer) {
        return Optional.of(pointer)
                .filter(_ -> pointer.startsWith(BASE))
                .map(
                        _ ->
                                gestures.computeIfAbsent(
                                        pointer,
                                        _ -> Gestures.named(Urns.lastPart(pointer)).orElse(null)))
                .map(motion -> new Act(motion, false, Optional.empty(), Optional.empty()));
    }

    /** Ids and hashes may have hyphens of their own, and some clients write them in lower case. */
    private Loan<Act> inScenes(String urn) {
        String named =
                urn.substring(Emoting.SCENE_EMOTE.length()).replaceFirst("-(true|false)$", "");
        for (Scene scene : space.scenes()) {
            String start = scene.definition().id() + "-";
            if (named.regionMatches(true, 0, start, 0, start.length())) {
                String hash = named.substring(start.length());
                for (ContentFile file : scene.definition().content().files()) {
                    if (file.hash().equalsIgnoreCase(hash)) {
                        return inScene(scene, file);
                    }
                }
            }
        }
        return Loan.of(Optional.empty());
    }
}
