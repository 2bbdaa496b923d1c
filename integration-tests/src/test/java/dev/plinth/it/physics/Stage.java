package dev.plinth.it.physics;

import dev.plinth.api.scene.Parcel;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.it.Swaps;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An engine with a puppet scene, and the words that the tests' scripts share. */
final class Stage implements AutoCloseable {
    private static final String WORDS =
            """
            const v = Vector3.create
            const at = (x, y, z, more) => {
              const entity = engine.addEntity()
              Transform.create(entity, { position: v(x, y, z), ...more })
              return entity
            }
            const named = (entity) => Object.keys(state).find((key) => state[key] === entity) ?? entity
            const box = (x, y, z, mask) => {
              const entity = at(x, y, z)
              MeshCollider.create(entity, { mesh: { $case: 'box', box: {} }, collisionMask: mask })
              return entity
            }
            const ray = (entity, more) => (Raycast.createOrReplace(entity, {
              direction: { $case: 'globalDirection', globalDirection: v(0, 0, 1) },
              maxDistance: 16, queryType: RaycastQueryType.RQT_QUERY_ALL, ...more }), entity)
            const hits = (entity) => RaycastResult.get(entity).hits.map((hit) => named(hit.entityId)).join()
            const xyz = ({ x, y, z }) => [x, y, z].map((n) => Math.round(n * 1e4) / 1e4).join(' ')
            const watch = (area) => {
              const say = (word) => ({ trigger }) => console.log(word, named(trigger.entity), trigger.layers)
              triggerAreaEventsSystem.onTriggerEnter(area, say('enter'))
              triggerAreaEventsSystem.onTriggerExit(area, say('exit'))
              return area
            };
            """;

    final TestEngine engine;
    private final Puppets puppets;

    Stage(TestEngine.Builder builder) {
        // The tests put the player in place themselves.
        engine = builder.scriptEngine("v8").without("dev.plinth.player").start();
        puppets = new Puppets(engine);
    }

    /** Loads a scene on one parcel. */
    TestScene load(Parcel parcel, boolean portable, Path folder) throws IOException {
        Path copy = Scenes.copy("kernel-puppet", folder);
        Files.writeString(
                copy.resolve("scene.json"),
                """
                {"runtimeVersion": "7", "main": "bin/index.js", "isPortableExperience": %s,
                 "scene": {"base": "%s", "parcels": ["%s"]}}
                """
                        .formatted(portable, parcel, parcel));
        return puppets.running(engine.load(copy));
    }

    /** Loads a scene at 0,0, with the player in a corner of it. */
    TestScene load() {
        TestScene scene = puppets.load();
        stand(15, 1);
        return scene;
    }

    void stand(double x, double z) {
        engine.space().player().position().set(x, 0, z);
    }

    /** Runs code, and returns what the scene logs until it has heard the engine's answer. */
    List<String> run(TestScene scene, String code) {
        int before = scene.log().size();
        puppets.run(scene, WORDS + code);
        engine.step(1);
        return scene.log().subList(before, scene.log().size());
    }

    String evaluate(TestScene scene, String expression) {
        return run(scene, "console.log('=' + (" + expression + "))").getFirst().substring(1);
    }

    void swap(String bundle) {
        Swaps.renew(engine, bundle);
    }

    @Override
    public void close() {
        engine.close();
    }
}
