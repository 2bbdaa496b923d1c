package dev.plinth.webspace.document;

import dev.plinth.api.text.Letters;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * What the head says, with defaults for the rest.
 *
 * @param flat whether the document is shown as a page
 * @param changeRole who may add, change and delete objects
 * @param ownerKeys the content of each {@code keys.owner}, whichever world it is for
 */
public record WorldSettings(
        String title,
        Terrain terrain,
        int seed,
        Map<Surface, Rgba> colors,
        Placement spawn,
        float spawnRadius,
        boolean flat,
        Role changeRole,
        boolean saveToOrigin,
        Set<String> ownerKeys) {
    /** Precedes a field's name in the name of its {@code meta} element. */
    public static final String META = "webspace.";

    /** The field for the {@code title} element. */
    public static final String TITLE = "title";

    public static final String TERRAIN = "environment.terrain.type";
    public static final String SEED = "environment.terrain.seed";
    public static final String SPAWN = "environment.spawn_point.transform";
    public static final String SPAWN_RADIUS = "environment.spawn_point.radius";
    public static final String PROJECTION = "projection.type";
    public static final String CHANGE_ROLE = "permissions.content_change_role";
    public static final String SAVE = "permissions.save_changes_to_origin";

    /** Owners are many, so each has a field: this, followed by the key. */
    public static final String OWNER = "keys.owner ";

    private static final float USUAL_RADIUS = 10;
    private static final float LARGEST_RADIUS = 64;

    /** Webspace's palettes, in the order of {@link Surface}. */
    private static final List<String> PALETTES =
            List.of(
                    "90ffa2 010707 f086c4 483d35 cacaca 2db120 3c87af 004a64",
                    "43342b 141412 bb6456 2a2514 6b6b6b a04d21 b1c0dc 3daaa8",
                    "00ff05 939357 006412 251200 ffffff 00d90d 4b70a7 0044a2",
                    "191001 1e1000 0059b1 05050a 303048 000000 386193 1771ca",
                    "153700 0c0803 00ff90 2a2a19 808080 5eff00 6d7faf 0335bb",
                    "041223 010707 ff4200 1e1a18 434343 43a1ff 535f6e 064d3c",
                    "5a4826 281d13 b93a99 55351f 7a7a7a b98b1b 8aa3cf 003a7a",
                    "152d01 082300 748e08 2f2014 938465 60a200 6e85c8 080170",
                    "ffabf0 34342b 71acff 412e41 8d5991 8e748e b4bddc 151266",
                    "acacac 111111 c33b3e 000000 9b9b9b 000000 5b6f87 1169c0",
                    "eaffc4 6e7037 7d6437 2a2419 ebdaa6 000000 6c8bb4 0e186b",
                    "00fc2a 8e8e4d af56ff 281d1b ffffff 12e12a 3d6faa 1a208c",
                    "cccf9b 82764b 8dcfd4 7d523c d4d4d4 a1a549 517bb1 283166",
                    "89411b 140f0a a498ff 282828 d1d1ff 552306 42799d 191408",
                    "7dffd3 3b8474 84f554 28281c dedede ffffff 366b96 00ffb3",
                    "1fff73 28281b f08149 2a2a23 ffffff 1fff73 6776ac 182166");

    public enum Terrain {
        ISLANDS,
        HILLS,
        PLAINS,
        FLAT
    }

    public enum Role {
        NONE,
        OWNER,
        MEMBER
    }

    public enum Surface {
        GROUND,
        EDGE,
        LEAVES,
        BARK,
        ROCK,
        GRASS,
        SKY,
        WATER;

        /** The field that holds its colour. */
        public String field() {
            return "environment.terrain.colors." + Keywords.of(this);
        }
    }

    private enum Projection {
        SPATIAL,
        FLAT
    }

    private enum Truth {
        TRUE,
        FALSE
    }

    public WorldSettings {
        colors = Map.copyOf(colors);
        ownerKeys = Set.copyOf(ownerKeys);
    }

    public Rgba color(Surface surface) {
        return Objects.requireNonNull(colors.get(surface));
    }

    /** The name of the field that a {@code meta} element sets, if it is one of Webspace's. */
    public static Optional<String> fieldOf(Element meta) {
        String name = Letters.lower(meta.attr("name").strip());
        if (!name.startsWith(META) || name.equals(META + TITLE)) {
            return Optional.empty();
        }
        String field = name.substring(META.length());
        return Optional.of(
                field.equals(OWNER.strip()) ? OWNER + meta.attr("content").strip() : field);
    }

    static Fields fieldsOf(Document page) {
        var values = new LinkedHashMap<String, String>();
        if (!page.title().isEmpty()) {
            values.put(TITLE, page.title());
        }
        for (Element meta : page.head().getElementsByTag("meta")) {
            fieldOf(meta)
                    .ifPresent(
                            field ->
                                    values.putIfAbsent(
                                            field,
                                            field.startsWith(OWNER) ? "" : meta.attr("content")));
        }
        return new Fields(values);
    }

    static WorldSettings read(Fields head, WorldAddress address, Consumer<String> warnings) {
        String[] palette = PALETTES.get(address.seed() % PALETTES.size()).split(" ", -1);
        var colors = new EnumMap<Surface, Rgba>(Surface.class);
        for (Surface surface : Surface.values()) {
            Rgba usual = Rgba.of(HexFormat.fromHexDigits(palette[colors.size()]));
            colors.put(surface, Complaint.color(head, surface.field(), usual, warnings));
        }
        return new WorldSettings(
                head.text(TITLE),
                Keywords.read(head, TERRAIN, Terrain.PLAINS, warnings),
                (int) Complaint.number(head, SEED, address.seed(), warnings),
                colors,
                Placement.parse(head.text(SPAWN), warnings).scaled(Placement.ORIGIN.scale()),
                (float)
                        Math.clamp(
                                Complaint.number(head, SPAWN_RADIUS, USUAL_RADIUS, warnings),
                                0,
                                LARGEST_RADIUS),
                Keywords.read(head, PROJECTION, Projection.SPATIAL, warnings) == Projection.FLAT,
                Keywords.read(head, CHANGE_ROLE, Role.MEMBER, warnings),
                Keywords.read(
                                head,
                                SAVE,
                                head.text(SAVE).isEmpty() ? Truth.TRUE : Truth.FALSE,
                                warnings)
                        == Truth.TRUE,
                head.values().keySet().stream()
                        .filter(field -> field.startsWith(OWNER))
                        .map(field -> field.substring(OWNER.length()))
                        .collect(Collectors.toSet()));
    }
}
