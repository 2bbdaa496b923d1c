package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Bundles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The component ids that third parties may take, and who has them. */
final class ComponentIds {
    static final int FIRST = 1700;
    static final int LAST = 2047;

    private static final String PROVIDED = "component:";
    private static final Pattern OPTION =
            Pattern.compile("ecs_component_id\\s*\\)\\s*=\\s*(\\d{1,9})\\b");

    private final Map<Long, String> owners = new HashMap<>();

    /** Counts the installed bundles, and the projects in a folder, which may not be built yet. */
    ComponentIds(List<Bundles.Info> installed, Path neighbourhood) throws IOException {
        for (Bundles.Info bundle : installed) {
            for (String claim : bundle.provides()) {
                if (claim.startsWith(PROVIDED)) {
                    owners.put(
                            Long.valueOf(claim.substring(PROVIDED.length())),
                            bundle.symbolicName());
                }
            }
        }
        File[] neighbours = neighbourhood.toFile().listFiles();
        for (File neighbour : neighbours == null ? new File[0] : neighbours) {
            for (Path proto : Folders.files(new Project(neighbour.toPath()).protos(), ".proto")) {
                OPTION.matcher(new String(Files.readAllBytes(proto), UTF_8))
                        .results()
                        .forEach(id -> owners.put(Long.valueOf(id.group(1)), proto.toString()));
            }
        }
    }

    /** Starts at the name's hash, so that authors who know nothing of each other seldom meet. */
    int choose(String name) throws ToolException {
        int count = LAST - FIRST + 1;
        for (int step = 0; step < count; step++) {
            int id = FIRST + Math.floorMod((long) name.hashCode() + step, count);
            if (!owners.containsKey((long) id)) {
                return id;
            }
        }
        throw new ToolException("Every id from %d to %d is in use".formatted(FIRST, LAST));
    }

    int require(int id) throws ToolException {
        if (id < FIRST || id > LAST) {
            throw new ToolException(
                    "--id takes a number from %d to %d, not %d".formatted(FIRST, LAST, id));
        }
        String owner = owners.get((long) id);
        if (owner != null) {
            throw new ToolException(
                    "The id %d is in use by %s. Without --id, a free one is chosen."
                            .formatted(id, owner));
        }
        return id;
    }
}
