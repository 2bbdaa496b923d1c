package dev.plinth.avatars.content;

import dev.plinth.avatars.look.Feature;
import dev.plinth.avatars.look.Garment;
import dev.plinth.avatars.look.Look;
import dev.plinth.avatars.look.Outfit;
import dev.plinth.avatars.look.Tint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Dresses a body in wearables. Thread-safe. */
public record Wardrobe(Library library) {
    private static final String MISSING = "the content server does not have it";
    private static final List<String> FEMALE_FACE =
            List.of("f_eyes_00", "f_eyebrows_00", "f_mouth_00");
    private static final List<String> MALE_FACE = List.of("eyes_00", "eyebrows_00", "mouth_00");
    private static final List<String> FEMALE_CLOTHES =
            List.of("standard_hair", "f_simple_yellow_tshirt", "f_brown_trousers", "bun_shoes");
    private static final List<String> MALE_CLOTHES =
            List.of("standard_hair", "blue_tshirt", "brown_pants", "classic_shoes");
    private static final Map<String, Tint> FEATURES =
            Map.of("eyes", Tint.EYES, "eyebrows", Tint.HAIR, "mouth", Tint.SKIN);

    /** The category of each of a body's meshes, by a word in its name. */
    private static final Map<String, String> BODY_PARTS =
            Map.of(
                    "ubody",
                    "upper_body",
                    "lbody",
                    "lower_body",
                    "feet",
                    "feet",
                    "hands",
                    "hands",
                    "head",
                    "head",
                    "mask_",
                    "head");

    /** A wearable that has loaded, which has meshes or is a feature. */
    private record Worn(Item item, List<Garment.Part> parts, Optional<Feature> feature) {}

    /**
     * Gives nothing if there is no body to be had, or if a player has never chosen anything to
     * wear.
     */
    public Loan<Outfit> dress(Look.Attire attire) {
        if ((attire.wearables().isEmpty() && !attire.clothed()) || !library.hasItems()) {
            return Loan.of(Optional.empty());
        }
        List<String> named =
                Stream.concat(Stream.of(attire.body()), attire.wearables().stream()).toList();
        List<String> pointers = Stream.concat(named.stream(), defaults(attire)).toList();
        return library.lend(
                "the body " + attire.body(),
                hold -> library.items(pointers).thenCompose(items -> dress(hold, attire, items)));
    }

    private CompletableFuture<Optional<Outfit>> dress(
            Hold hold, Look.Attire attire, List<Item> items) {
        Map<String, Item> found =
                items.stream()
                        .collect(
                                Collectors.toMap(Item::pointer, item -> item, (first, _) -> first));
        Item body = found.get(attire.body());
        if (body == null) {
            return CompletableFuture.failedFuture(new IOException(MISSING));
        }
        attire.wearables().stream()
                .filter(pointer -> !found.containsKey(pointer))
                .forEach(pointer -> library.warn("the wearable " + pointer, MISSING));
        List<Item> candidates =
                items.stream()
                        .filter(item -> item.fits(attire.body()))
                        .filter(item -> !item.category().equals("body_shape"))
                        .toList();
        return garment(hold, body, attire.body())
                .thenCompose(naked -> wear(hold, attire, naked, candidates));
    }

    private static Stream<String> defaults(Look.Attire attire) {
        boolean male = attire.body().equals(Look.MALE);
        List<String> clothes = male ? MALE_CLOTHES : FEMALE_CLOTHES;
        return Stream.concat(
                        (male ? MALE_FACE : FEMALE_FACE).stream(),
                        clothes.stream().filter(_ -> attire.clothed()))
                .map(name -> Look.BASE + name);
    }

    /**
     * The first of each category is worn. If one fails to load, the choice is made again without
     * it.
     */
    private CompletableFuture<Optional<Outfit>> wear(
            Hold hold, Look.Attire attire, Garment body, List<Item> candidates) {
        var chosen = new LinkedHashMap<String, Item>();
        candidates.forEach(item -> chosen.putIfAbsent(item.category(), item));
        Set<String> hidden =
                Hiding.among(
                        chosen.values().stream()
                                .collect(
                                        Collectors.toMap(
                                                Item::category, item -> item.hides(attire.body()))),
                        attire.forceRender());
        if (attire.bodiless()) {
            hidden.addAll(
                    List.of("body_shape", "hair", "facial_hair", "eyes", "eyebrows", "mouth"));
        }
        List<Item> shown =
                chosen.values().stream().filter(item -> !hidden.contains(item.category())).toList();
        return Library.present(
                        shown.stream()
                                .map(
                                        item ->
                                                library.orNothing(
                                                        hold,
                                                        "the wearable " + item.pointer(),
                                                        load(hold, item, attire.body())
                                                                .thenApply(Optional::of)))
                                .toList())
                .thenCompose(
                        worn -> {
                            if (worn.size() == shown.size()) {
                                return CompletableFuture.completedFuture(
                                        Optional.of(assemble(body, worn, hidden)));
                            }
                            var failed = new ArrayList<>(shown);
                            worn.forEach(loaded -> failed.remove(loaded.item()));
                            return wear(
                                    hold,
                                    attire,
                                    body,
                                    candidates.stream()
                                            .filter(item -> !failed.contains(item))
                                            .toList());
                        });
    }

    private CompletableFuture<Worn> load(Hold hold, Item item, String body) {
        if (!FEATURES.containsKey(item.category())) {
            return garment(hold, item, body)
                    .thenApply(garment -> new Worn(item, garment.parts(), Optional.empty()));
        }
        return library.image(hold, item, item.image(body, false).orElse(item.mainFile(body)))
                .thenCombine(
                        Library.present(
                                item.image(body, true).stream()
                                        .map(
                                                path ->
                                                        library.image(hold, item, path)
                                                                .thenApply(Optional::of))
                                        .toList()),
                        (picture, masks) ->
                                new Worn(
                                        item,
                                        List.of(),
                                        Optional.of(
                                                new Feature(picture, masks.stream().findFirst()))));
    }

    private CompletableFuture<Garment> garment(Hold hold, Item item, String body) {
        String path = item.mainFile(body);
        return library.shared(
                hold,
                Garment.class,
                List.of(item.pointer(), path),
                contents ->
                        library.model(contents, item, path)
                                .thenApplyAsync(Garment::of, Library.WORKERS));
    }

    private static Outfit assemble(Garment body, List<Worn> worn, Set<String> hidden) {
        var covered = new HashSet<>(hidden);
        worn.forEach(each -> covered.add(each.item().category()));
        Stream<Outfit.Piece> bare =
                body.parts().stream()
                        .filter(part -> !hidden.contains("body_shape") && !isCovered(part, covered))
                        .flatMap(part -> withFeature(part, worn, hidden).stream());
        return new Outfit(
                Stream.concat(
                                bare,
                                worn.stream()
                                        .flatMap(each -> each.parts().stream())
                                        .map(Garment.Part::piece))
                        .toList());
    }

    private static boolean isCovered(Garment.Part part, Set<String> categories) {
        return BODY_PARTS.entrySet().stream()
                .anyMatch(
                        entry ->
                                part.node().contains(entry.getKey())
                                        && categories.contains(entry.getValue()));
    }

    /** A body has a mesh for each feature, whose own picture stays if no other can be had. */
    private static Optional<Outfit.Piece> withFeature(
            Garment.Part part, List<Worn> worn, Set<String> hidden) {
        Outfit.Piece piece = part.piece();
        for (Map.Entry<String, Tint> kind : FEATURES.entrySet()) {
            if (part.node().endsWith("mask_" + kind.getKey())) {
                Optional<Feature> feature =
                        worn.stream()
                                .filter(each -> each.item().category().equals(kind.getKey()))
                                .flatMap(each -> each.feature().stream())
                                .findFirst();
                // Without a mask, the eyes' colour would dye their whites too.
                boolean dyed =
                        kind.getValue() != Tint.EYES || feature.flatMap(Feature::mask).isPresent();
                return Optional.of(
                                new Outfit.Piece(
                                        piece.mesh(),
                                        piece.material(),
                                        dyed ? kind.getValue() : Tint.NONE,
                                        feature))
                        .filter(_ -> !hidden.contains(kind.getKey()));
            }
        }
        return Optional.of(piece);
    }
}
