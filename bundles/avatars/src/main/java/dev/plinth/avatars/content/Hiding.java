package dev.plinth.avatars.content;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which categories an avatar's wearables hide. */
final class Hiding {
    static final List<String> BY_A_SKIN =
            List.of(
                    "head",
                    "hair",
                    "facial_hair",
                    "eyes",
                    "eyebrows",
                    "mouth",
                    "upper_body",
                    "lower_body",
                    "feet",
                    "hands",
                    "hands_wear");

    /** Of two that hide each other, the earlier stays. */
    private static final List<String> PRIORITY =
            List.of(
                    "skin",
                    "upper_body",
                    "hands_wear",
                    "lower_body",
                    "feet",
                    "helmet",
                    "hat",
                    "top_head",
                    "mask",
                    "eyewear",
                    "earring",
                    "tiara",
                    "hair",
                    "eyebrows",
                    "eyes",
                    "mouth",
                    "facial_hair");

    private Hiding() {}

    /** Takes what the wearable of each category would hide. One that is hidden hides nothing. */
    static Set<String> among(Map<String, Set<String>> hides, Set<String> forced) {
        var beaten = new HashSet<String>();
        for (String category : PRIORITY) {
            if (!beaten.contains(category)) {
                beaten.addAll(hides.getOrDefault(category, Set.of()));
                beaten.removeAll(forced);
            }
        }
        return hides.entrySet().stream()
                .filter(entry -> !beaten.contains(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .filter(category -> !forced.contains(category))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
