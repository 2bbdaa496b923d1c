package dev.plinth.host;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.host.relay.Access;
import dev.plinth.host.relay.Overview;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.scenes.Target;
import dev.plinth.host.scenes.Targets;
import dev.plinth.host.storage.StorageRoutes;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import dev.plinth.host.web.Request;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The orders that an admin may give, under {@code /admin}. */
record AdminRoutes(
        Access access, Life life, Targets targets, Overview overview, StorageRoutes storage) {
    private static final Logger LOG = LoggerFactory.getLogger(AdminRoutes.class);

    /**
     * Refuses whoever is no admin, whatever the path.
     *
     * @param path below {@code /admin}
     */
    Reply answer(List<String> path, Request request) {
        access.requireAdmin(request);
        if (path.equals(List.of("drain"))) {
            request.requireMethod("POST");
            LOG.info("Draining: each scene stops when its last player has left");
            life.drain();
            return Reply.json(202, Json.object().put("status", life.state()));
        }
        if (path.isEmpty() || !path.getFirst().equals("scenes")) {
            throw Refusal.notFound();
        }
        if (path.size() == 1) {
            request.requireMethod("GET", "POST");
            return request.method().equals("GET") ? scenes(200, _ -> true) : add(request.json());
        }
        Listing scene =
                targets.find(path.get(1))
                        .orElseThrow(() -> new Refusal(404, "no such scene is hosted"));
        return order(scene, path.subList(2, path.size()), request);
    }

    private Reply order(Listing scene, List<String> path, Request request) {
        if (path.isEmpty()) {
            request.requireMethod("DELETE");
            targets.remove(scene);
        } else if (path.equals(List.of("restart"))) {
            request.requireMethod("POST");
            targets.restart(scene);
        } else if (StorageRoutes.ROOTS.contains(path.getFirst())) {
            return storage.answer(scene, path, request);
        } else {
            throw Refusal.notFound();
        }
        return Reply.noContent();
    }

    private Reply add(JsonNode body) {
        if (life.draining()) {
            throw new Refusal(503, "the host is draining");
        }
        if (!body.path("target").isTextual()) {
            throw new Refusal(400, "the body must be such as {\"target\": \"name.dcl.eth\"}");
        }
        Optional<String> owner =
                Optional.of(body.path("owner").asText("")).filter(text -> !text.isBlank());
        try {
            List<String> ids =
                    targets.add(Target.parse(body.path("target").asText(), owner)).stream()
                            .map(Listing::id)
                            .toList();
            if (ids.isEmpty()) {
                throw new Refusal(
                        409,
                        "each of its scenes has a malformed id, or that of another hosted scene");
            }
            return scenes(201, scene -> ids.contains(scene.id()));
        } catch (SceneLoadException e) {
            throw new Refusal(422, String.valueOf(e.getMessage()));
        }
    }

    private Reply scenes(int status, Predicate<Listing> wanted) {
        return Reply.json(status, Json.object().<ObjectNode>set("scenes", overview.scenes(wanted)));
    }
}
