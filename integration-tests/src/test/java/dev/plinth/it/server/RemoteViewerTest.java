package dev.plinth.it.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.util.concurrent.ConcurrentSkipListSet;
import org.junit.jupiter.api.Test;

/** The viewer against a relay that has no WebSocket. */
class RemoteViewerTest {
    @Test
    void itPollsTheRelaysFirstSceneAndShowsNothingStale() {
        var watcher = new Watcher(TestEngine.builder());
        var queries = new ConcurrentSkipListSet<String>();
        try (var relay = new LoopbackRealm()) {
            relay.serve("/stats", LoopbackRealm.json("{'scenes': [{'sceneId': 'b64-a+b='}]}"));
            relay.serve(
                    "/scene-state",
                    exchange -> {
                        queries.add(exchange.getRequestURI().getRawQuery());
                        LoopbackRealm.json(
                                        "{'tick': 9, 'broken': false, 'players': [{'address': '0x1', 'name': 'Alice', 'position': [-20, 1, 5], 'rotation': [0, 0, 0, 1]}]}")
                                .handle(exchange);
                    });

            watcher.watch(relay.url() + "/?token=t");
            watcher.awaitText("polling, tick 9");
            watcher.engine.stepUntil(
                    () -> watcher.markers().stream().anyMatch(at -> at.distance(-20, 1, 5) < 1e-3));
            assertThat(queries)
                    .containsExactly(
                            "token=t&sceneId=b64-a%2Bb%3D&once=1",
                            "token=t&sceneId=b64-a%2Bb%3D&ws=1");

            relay.serve("/scene-state", LoopbackRealm.status(404));
            watcher.awaitText("the relay answers 404");
            watcher.engine.stepUntil(() -> watcher.markers().isEmpty());

            relay.serve("/stats", LoopbackRealm.json("{'scenes': [{'sceneId': 'deployed-anew'}]}"));
            relay.serve(
                    "/scene-state",
                    exchange -> {
                        queries.add(exchange.getRequestURI().getRawQuery());
                        LoopbackRealm.status(404).handle(exchange);
                    });
            watcher.engine.stepUntil(
                    () -> queries.contains("token=t&sceneId=deployed-anew&once=1"));
        } finally {
            watcher.end();
        }
    }
}
