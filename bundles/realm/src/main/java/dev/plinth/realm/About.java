package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A realm's description of itself (ADR-110), in which nearly everything is optional. */
record About(JsonNode root) {
    static About of(String source, JsonNode root) throws IOException {
        if (!root.path("configurations").isObject() && !root.path("content").isObject()) {
            throw new IOException(
                    source
                            + " does not describe a realm: it has neither \"configurations\" nor \"content\"");
        }
        return new About(root);
    }

    Realm realm(String url, boolean preview, boolean local) {
        String adapter =
                text("/comms/fixedAdapter")
                        .or(() -> text("/comms/adapter"))
                        .orElse("offline:offline");
        return new Realm(
                text("/configurations/realmName").orElse(url),
                url,
                root.at("/configurations/networkId").asInt(),
                // The worlds server labels its adapter so.
                adapter.replaceFirst("^fixed-adapter:", ""),
                preview,
                local,
                text("/content/publicUrl"),
                text("/lambdas/publicUrl"));
    }

    boolean healthy() {
        return root.path("healthy").asBoolean(true) && root.path("acceptingUsers").asBoolean(true);
    }

    List<String> scenes() {
        return Json.texts(root.at("/configurations/scenesUrn"));
    }

    List<String> globalScenes() {
        return Json.texts(root.at("/configurations/globalScenesUrn"));
    }

    /** What the SDK's preview server serves, project by project. */
    List<Parcel> previewParcels() {
        return parcels(root.at("/configurations/localSceneParcels"));
    }

    Optional<Parcel> start() {
        return text("/spawnCoordinates").flatMap(Parcel::parse);
    }

    /** The content server. */
    String content(String realmUrl) {
        return text("/content/publicUrl").orElse(realmUrl + "/content");
    }

    /** The content server that tells which scene stands on a parcel, if the realm has such land. */
    Optional<String> city(String realmUrl) {
        String field = "/configurations/cityLoaderContentServer";
        if (root.at(field).isTextual()) {
            return text(field);
        }
        return scenes().isEmpty() ? Optional.of(content(realmUrl)) : Optional.empty();
    }

    static List<Parcel> parcels(JsonNode list) {
        return Json.texts(list).stream().flatMap(text -> Parcel.parse(text).stream()).toList();
    }

    private Optional<String> text(String pointer) {
        return Optional.of(root.at(pointer).asText("").strip()).filter(text -> !text.isEmpty());
    }
}
