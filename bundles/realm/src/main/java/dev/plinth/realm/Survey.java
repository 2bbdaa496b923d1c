package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Services;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.DeploymentReader;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Gatherers;

/**
 * One reading of a realm's entities. A faulty entity is noted among the problems, and costs no
 * other. Its methods block.
 */
final class Survey {
    static final int MAX_ENTITIES = 10_000;

    private static final int POINTERS_PER_REQUEST = 100;
    private static final int ENTITIES_AT_ONCE = 16;

    private final Services services;
    private final Downloads downloads;
    private final Realm realm;
    private final Queue<String> problems = new ConcurrentLinkedQueue<>();

    /** Says where an entity's files lie. */
    @FunctionalInterface
    interface Shelves {
        Shelf of(Urn urn) throws IOException;
    }

    Survey(Services services, Downloads downloads, Realm realm) {
        this.services = services;
        this.downloads = downloads;
        this.realm = realm;
    }

    List<String> problems() {
        return List.copyOf(problems);
    }

    /** Reads entities in parallel, and keeps their order. */
    List<SceneDefinition> named(List<String> urns, Shelves shelves) throws IOException {
        if (urns.size() > MAX_ENTITIES) {
            throw new IOException("it lists more than the limit of " + MAX_ENTITIES + " scenes");
        }
        return urns.stream()
                .gather(Gatherers.mapConcurrent(ENTITIES_AT_ONCE, urn -> named(urn, shelves)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Asks a content server what stands on these parcels. */
    List<SceneDefinition> active(String server, Collection<Parcel> parcels) throws IOException {
        Shelf shelf = Shelf.at(Address.below(server, "contents/").toString());
        WebRequest request =
                WebRequest.of("POST", Address.below(server, "entities/active"))
                        .withHeaders(Map.of("content-type", "application/json"));
        var seen = new HashSet<String>();
        var scenes = new ArrayList<SceneDefinition>();
        for (List<Parcel> batch :
                parcels.stream().gather(Gatherers.windowFixed(POINTERS_PER_REQUEST)).toList()) {
            JsonNode entities = downloads.json(realm, request.withBody(Json.pointers(batch)));
            if (!entities.isArray() || entities.size() > MAX_ENTITIES) {
                throw new IOException(
                        request.url()
                                + " did not answer with a list of up to "
                                + MAX_ENTITIES
                                + " entities");
            }
            for (JsonNode entity : entities) {
                String id = entity.path("id").asText("");
                if (seen.add(id)) {
                    define(id, entity, shelf).ifPresent(scenes::add);
                }
            }
        }
        return scenes;
    }

    private Optional<SceneDefinition> named(String text, Shelves shelves) {
        try {
            Urn urn = Urn.parse(text);
            Shelf shelf = shelves.of(urn);
            ContentFile file = shelf.file("entity", urn.id());
            ByteString bytes =
                    file.location().getScheme().equals("file")
                            ? StaticExport.entity(file)
                            : downloads.entity(realm, file);
            return define(urn.id(), Json.parse(file.describe(), bytes), shelf);
        } catch (IOException e) {
            problems.add("A scene of " + realm.name() + " cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }

    private Optional<SceneDefinition> define(String id, JsonNode entity, Shelf shelf) {
        JsonNode metadata = entity.path("metadata");
        try {
            if (id.isEmpty() || !metadata.isObject() || !entity.path("content").isArray()) {
                throw new IOException(
                        "it lacks its \"id\", its \"metadata\" or its \"content\" list");
            }
            var files = new ArrayList<ContentFile>();
            for (JsonNode file : entity.path("content")) {
                files.add(shelf.file(file.path("file").asText(""), file.path("hash").asText("")));
            }
            return Optional.of(
                    services.find(DeploymentReader.class)
                            .orElseThrow(
                                    () -> new IOException("no installed bundle reads scene.json"))
                            .read(
                                    id,
                                    metadata.toString(),
                                    new SceneContent(shelf.prefix(), files),
                                    realm));
        } catch (IOException | SceneLoadException e) {
            String place =
                    Parcel.parse(metadata.at("/scene/base").asText(""))
                            .map(base -> " at " + base)
                            .orElse("");
            problems.add("The scene " + Json.quote(id) + place + " is refused: " + e.getMessage());
            return Optional.empty();
        }
    }
}
