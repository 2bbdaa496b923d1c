package dev.plinth.host.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.scene.Parcel;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Outlet;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import dev.plinth.host.web.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Serves one scene on disk as the SDK's preview server would, with a room of its own. Thread-safe.
 */
public final class RealmRoutes {
    private static final byte[] UPDATE = "update".getBytes(UTF_8);

    private final Rooms rooms;

    /** The clients that want to hear of edits, and the slug of each. */
    private final Map<Outlet, String> reloading = new ConcurrentHashMap<>();

    public RealmRoutes(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Of a scene's realm, below the host's own URL. */
    public static String urlOf(String host, String slug) {
        return host + "/realms/" + slug;
    }

    /** Has the scene's clients read it again. */
    public void edited(String slug) {
        reloading.forEach(
                (client, wanted) -> {
                    var _ = wanted.equals(slug) && client.offer(UPDATE, 0);
                });
    }

    /**
     * Answers a request to a scene's realm.
     *
     * @param host the URL by which the client reaches this host
     * @param path below the realm's URL
     */
    public Reply answer(Listing scene, String host, List<String> path, Request request) {
        String slug = scene.slug().orElseThrow();
        String route = String.join("/", path);
        if (route.equals("content/entities/active")) {
            request.requireMethod("POST");
            return Reply.json(200, active(scene, request.json()));
        }
        if (route.startsWith("content/contents/")) {
            request.requireMethod("GET");
            return content(scene, route.substring("content/contents/".length()));
        }
        return switch (route) {
            case "about" -> {
                request.requireMethod("GET");
                yield Reply.json(200, about(scene, urlOf(host, slug)));
            }
            case "scene.json" -> {
                request.requireMethod("GET");
                yield Reply.json(200, Json.parse(scene.definition().manifest().json()));
            }
            case "room" -> {
                request.requireUpgrade();
                yield new Reply.Forward(
                        rooms.wsRoom()
                                .orElseThrow(() -> new Refusal(503, "the room is not open yet")),
                        "/" + slug);
            }
            case "" -> {
                request.requireUpgrade();
                yield new Reply.Messages(
                        true,
                        client -> {
                            reloading.put(client, slug);
                            client.onClose(() -> reloading.remove(client));
                        });
            }
            default -> throw Refusal.notFound();
        };
    }

    private static JsonNode about(Listing scene, String url) {
        ObjectNode about = Json.object().put("healthy", true).put("acceptingUsers", true);
        ObjectNode configurations =
                about.putObject("configurations")
                        .put("realmName", scene.world())
                        .put("networkId", 0);
        configurations.set("localSceneParcels", parcels(scene));
        configurations.putArray("scenesUrn");
        configurations.putArray("globalScenesUrn");
        about.putObject("content").put("healthy", true).put("publicUrl", url + "/content");
        about.putObject("lambdas").put("healthy", true).put("publicUrl", url + "/lambdas");
        about.putObject("comms")
                .put("healthy", true)
                .put("protocol", "v3")
                .put("fixedAdapter", "ws-room:" + url.replaceFirst("^http", "ws") + "/room");
        return about;
    }

    private static ArrayNode parcels(Listing scene) {
        ArrayNode parcels = Json.array();
        scene.definition().manifest().parcels().forEach(parcel -> parcels.add(parcel.toString()));
        return parcels;
    }

    private static JsonNode active(Listing scene, JsonNode question) {
        Set<Parcel> parcels = Set.copyOf(scene.definition().manifest().parcels());
        boolean asked =
                question.path("pointers")
                                .valueStream()
                                .flatMap(pointer -> Parcel.parse(pointer.asText()).stream())
                                .anyMatch(parcels::contains)
                        || question.path("ids")
                                .valueStream()
                                .map(JsonNode::asText)
                                .anyMatch(scene.id()::equals);
        return asked ? Json.array().add(entity(scene)) : Json.array();
    }

    private static JsonNode entity(Listing scene) {
        ObjectNode entity =
                Json.object()
                        .put("version", "v3")
                        .put("type", "scene")
                        .put("id", scene.id())
                        .put("timestamp", System.currentTimeMillis());
        entity.set("pointers", parcels(scene));
        entity.set("metadata", Json.parse(scene.definition().manifest().json()));
        ArrayNode content = entity.putArray("content");
        scene.definition()
                .content()
                .files()
                .forEach(
                        file ->
                                content.addObject()
                                        .put("file", file.path())
                                        .put("hash", file.hash()));
        return entity;
    }

    /** A hash is looked up among the listed files, and never read as a path. */
    private static Reply content(Listing scene, String hash) {
        if (hash.equals(scene.id())) {
            // An export's entity is a file, whose readers check it against its id.
            return scene.definition().realm().preview()
                    ? Reply.json(200, entity(scene))
                    : download(scene.folder().map(folder -> folder.resolve(hash)));
        }
        return download(Optional.ofNullable(scene.files().get(hash)));
    }

    private static Reply download(Optional<Path> file) {
        return new Reply.Download(
                file.filter(Files::isRegularFile)
                        .filter(Files::isReadable)
                        .orElseThrow(Refusal::notFound));
    }
}
