package dev.plinth.it.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.it.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The processes of fake-server.mjs that one test's hosts start, as their journal tells of them. */
record FakeServers(Path journal) {
    /** For host.server-command. */
    String command() {
        return "node \"%s\" '%s'"
                .formatted(
                        Checkout.root().resolve("integration-tests/src/test/js/fake-server.mjs"),
                        journal);
    }

    /** Such as start and add-scene. */
    List<JsonNode> events(String type) {
        try {
            String text = Files.exists(journal) ? Files.readString(journal) : "";
            return text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .map(TestHost::parse)
                    .filter(event -> event.path("type").asText().equals(type))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<JsonNode> additions(String sceneId) {
        return events("add-scene").stream()
                .filter(order -> order.path("sceneId").asText().equals(sceneId))
                .toList();
    }

    /** The start of the process that was last given a scene. */
    JsonNode processOf(String sceneId) {
        JsonNode pid = additions(sceneId).getLast().path("pid");
        return events("start").stream()
                .filter(start -> start.path("pid").equals(pid))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Has that process print lines, in which single quotes stand for double ones and ID for the id.
     */
    void say(String sceneId, String... lines) {
        post(sceneId, "/", String.join("\n", lines).replace('\'', '"').replace("ID", sceneId));
    }

    /** Has it answer no more. */
    void mute(String sceneId) {
        post(sceneId, "/mute", "");
    }

    private void post(String sceneId, String path, String body) {
        var _ =
                TestHost.send(
                        HttpRequest.newBuilder(
                                        URI.create(
                                                "http://127.0.0.1:"
                                                        + processOf(sceneId).path("port")
                                                        + path))
                                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    static String state(long tick, String... players) {
        return "@scene-state {'scene':'ID','tick':%d,'broken':false,'base':[0,0],'players':[%s]}"
                .formatted(tick, String.join(",", players));
    }

    static String player(int number, String name) {
        return "{'address':'0x%040x','name':'%s','position':[8.0,0.0,8.25],'rotation':[0.0,0.0,0.0,1.0]}"
                .formatted(number, name);
    }

    static String log(String level, String message) {
        return "@scene-log {'scene':'ID','level':'%s','ts':1.5,'msg':'%s'}"
                .formatted(level, message);
    }
}
