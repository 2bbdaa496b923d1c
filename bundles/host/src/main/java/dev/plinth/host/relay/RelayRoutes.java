package dev.plinth.host.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import dev.plinth.host.web.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The routes that show what servers report. Each settles who is asking before anything else. */
public record RelayRoutes(Access access, Feeds feeds, Overview overview) {
    /** Empty for a path that is not the relay's. */
    public Optional<Reply> answer(Request request) {
        String route = String.join("/", request.path());
        Reply reply =
                switch (route) {
                    case "scene-state" -> state(request, permit(request, Access.Subject.STATE));
                    case "logs" -> logs(request, permit(request, Access.Subject.OUTPUT));
                    case "debug/logs" -> logs(request, permit(request, Access.Subject.DEBUG));
                    case "stats" ->
                            Reply.json(200, stats(request, permit(request, Access.Subject.OUTPUT)));
                    case "debug/stats" -> {
                        ObjectNode stats = stats(request, permit(request, Access.Subject.DEBUG));
                        overview.figures().forEach(stats.putObject("host")::put);
                        yield Reply.json(200, stats);
                    }
                    case "debug/processes" -> {
                        var _ = permit(request, Access.Subject.PROCESSES);
                        yield Reply.json(
                                200,
                                Json.object().<ObjectNode>set("processes", overview.processes()));
                    }
                    case "stats-ui" -> page(stats(request, permit(request, Access.Subject.DEBUG)));
                    case "stats-ui.js" -> Reply.text("text/javascript", resource("/script.js"));
                    case "stats-ui.css" -> Reply.text("text/css", resource("/style.css"));
                    case "scene-token" ->
                            Reply.json(
                                    200,
                                    access.mint(
                                            request,
                                            request.parameter("sceneId")
                                                    .flatMap(feeds::find)
                                                    .map(Feed::scene)));
                    default -> null;
                };
        return Optional.ofNullable(reply instanceof Reply.Body body ? body.share() : reply);
    }

    private Access.Permit permit(Request request, Access.Subject subject) {
        Access.Permit permit = access.permit(request, subject);
        if (!request.method().equals("GET")) {
            throw permit.limit().orElseGet(() -> new Refusal(405, "this route takes GET"));
        }
        return permit;
    }

    private Reply state(Request request, Access.Permit permit) {
        Feed feed = feed(request, permit);
        if (request.flag("once")) {
            return Reply.json(
                    200,
                    feed.latest()
                            .orElseThrow(
                                    () ->
                                            new Refusal(
                                                    404,
                                                    "there is no current snapshot of the scene"))
                            .json()
                            .toByteArray());
        }
        return expiring(feed.watch(webSocket(request)), permit);
    }

    private Reply logs(Request request, Access.Permit permit) {
        Feed feed = feed(request, permit);
        if (request.flag("once")) {
            return Reply.json(
                    200,
                    Json.object()
                            .put("sceneId", feed.scene().id())
                            .<ObjectNode>set("lines", feed.tail()));
        }
        return expiring(feed.read(webSocket(request)), permit);
    }

    private static boolean webSocket(Request request) {
        if (request.flag("ws")) {
            request.requireUpgrade();
        }
        return request.flag("ws");
    }

    private static Reply expiring(Reply.Messages stream, Access.Permit permit) {
        return new Reply.Messages(
                stream.webSocket(),
                stream.subscribe().andThen(outlet -> permit.expiry().ifPresent(outlet::closeAt)));
    }

    private Feed feed(Request request, Access.Permit permit) {
        Optional<String> id = request.parameter("sceneId");
        return id.flatMap(feeds::find)
                .filter(feed -> permit.covers().test(feed.scene()))
                .orElseThrow(() -> permit.limit().orElseGet(() -> unknown(id)));
    }

    private static Refusal unknown(Optional<String> id) {
        return id.isEmpty()
                ? new Refusal(400, "the parameter sceneId is missing")
                : new Refusal(
                        404,
                        "no such scene is hosted"
                                + (id.get().contains(" ")
                                        ? "; URL-encode its id, since a raw + is a space"
                                        : ""));
    }

    private ObjectNode stats(Request request, Access.Permit permit) {
        Optional<String> id = request.parameter("sceneId");
        ArrayNode scenes =
                overview.scenes(
                        permit.covers().and(scene -> id.map(scene.id()::equals).orElse(true)));
        if (scenes.isEmpty() && (id.isPresent() || permit.limit().isPresent())) {
            throw permit.limit().orElseGet(() -> unknown(id));
        }
        return Json.object().set("scenes", scenes);
    }

    /** With no {@code <} in it, nothing in the data can end its element. */
    private Reply page(JsonNode stats) {
        return Reply.text(
                "text/html",
                resource("/index.html").replace("{}", stats.toString().replace("<", "\\u003c")));
    }

    private String resource(String name) {
        if (access.production()) {
            throw Refusal.notFound();
        }
        try (InputStream file = RelayRoutes.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
