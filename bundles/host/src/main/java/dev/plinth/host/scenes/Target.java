package dev.plinth.host.scenes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.text.Letters;
import dev.plinth.host.text.Json;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an operator asks to have hosted. Immutable.
 *
 * @param address as {@code plinth run} takes it
 * @param position narrows a world or a city to the scene on one parcel
 * @param owner as the operator names it, in place of what would be inferred
 */
public record Target(String address, Optional<Parcel> position, Optional<String> owner) {
    private static final Pattern AT_PARCEL = Pattern.compile("(.+)@( *-?\\d+ *, *-?\\d+)");

    /** Reads {@code ADDRESS} or {@code ADDRESS@x,y}. */
    public static Target parse(String text, Optional<String> owner) {
        Matcher form = AT_PARCEL.matcher(text);
        Optional<Parcel> position = form.matches() ? Parcel.parse(form.group(2)) : Optional.empty();
        return new Target(position.isPresent() ? form.group(1) : text, position, owner);
    }

    /** Reads a list that commas part, other than those within a position. */
    public static List<Target> parseList(String list) {
        return Stream.of(list.split("(?<!@ {0,9}-?\\d{1,6} {0,9}),"))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .map(text -> parse(text, Optional.empty()))
                .toList();
    }

    /**
     * Its scenes, as they are now. Blocks.
     *
     * @param problems hears of the parts that cannot be read
     */
    List<SceneDefinition> read(Engine engine, Consumer<String> problems) throws SceneLoadException {
        World world = engine.explore(address, position);
        world.problems().forEach(problems);
        List<SceneDefinition> scenes =
                world.scenes().stream()
                        .filter(
                                scene ->
                                        position.map(scene::standsOn)
                                                .orElse(!scene.manifest().portable()))
                        .toList();
        if (scenes.isEmpty()) {
            throw new SceneLoadException(
                    address
                            + " has no scene"
                            + position.map(parcel -> " at " + parcel).orElse(" on parcels"));
        }
        List<SceneDefinition> wanted =
                scenes.stream()
                        .filter(scene -> onDisk(scene) || scene.manifest().authoritative())
                        .toList();
        return wanted.isEmpty() ? scenes : wanted;
    }

    Listing listing(SceneDefinition scene, Optional<String> slug) {
        JsonNode manifest = Json.parse(scene.manifest().json());
        Set<String> readers =
                manifest.path("logsPermissions")
                        .valueStream()
                        .map(wallet -> folded(wallet.asText()))
                        .collect(Collectors.toUnmodifiableSet());
        var files = new HashMap<String, Path>();
        if (onDisk(scene)) {
            scene.content()
                    .files()
                    .forEach(file -> files.put(file.hash(), Path.of(file.location())));
        }
        return new Listing(
                scene,
                placeOf(scene),
                owner.map(Target::folded).orElseGet(() -> ownerOf(scene, manifest)),
                slug,
                readers,
                files);
    }

    /**
     * A deployed scene can claim any owner, and would then share that owner's process. All of one
     * world is one owner's, but a city's parcels are not.
     */
    private static String ownerOf(SceneDefinition scene, JsonNode manifest) {
        String realm = scene.realm().baseUrl();
        if (onDisk(scene) || scene.realm().preview()) {
            String claimed = folded(manifest.path("owner").asText(""));
            return claimed.isEmpty() ? realm : claimed;
        }
        return realm.matches(".*/world/[^/]+") ? realm : placeOf(scene);
    }

    /** By the realm's URL, since a realm can claim any name. */
    static String placeOf(SceneDefinition scene) {
        Realm realm = scene.realm();
        if (realm.preview() && onDisk(scene)) {
            return realm.baseUrl();
        }
        // One port previews many projects, and a lone entity has only a content server for a realm.
        boolean byId = realm.preview() || realm.name().equals(scene.content().baseUrl());
        return realm.baseUrl() + " " + (byId ? scene.id() : scene.manifest().base().toString());
    }

    static boolean onDisk(SceneDefinition scene) {
        return scene.content().baseUrl().startsWith("file:");
    }

    private static String folded(String text) {
        return Letters.lower(text.strip());
    }

    @Override
    public String toString() {
        return address + position.map(parcel -> "@" + parcel).orElse("");
    }
}
