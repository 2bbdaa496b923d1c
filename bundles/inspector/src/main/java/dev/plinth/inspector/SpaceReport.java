package dev.plinth.inspector;

import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneStats;
import dev.plinth.api.space.Space;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3dc;

/** The scenes and the player, as they stand. Points are in world space. */
record SpaceReport(
        boolean paused, List<Double> player, List<Double> camera, List<SceneRow> scenes) {
    private static final int HEAVIEST = 100;

    record SceneRow(String id, String name, String base, String state, long ticks, int entities) {}

    record AssetRow(String scene, String sceneName, String path, long bytes) {}

    /** Frame thread only. */
    static SpaceReport of(Instruments session) {
        Space space = session.space();
        return new SpaceReport(
                session.paused(),
                xyz(space.player().position()),
                xyz(space.camera().position()),
                space.scenes().stream().map(SpaceReport::rowOf).toList());
    }

    /** Frame thread only. */
    static List<AssetRow> heaviestAssets(Instruments session) {
        var rows = new ArrayList<AssetRow>();
        for (Scene scene : session.space().scenes()) {
            session.assetBytes(scene)
                    .forEach(
                            (path, bytes) ->
                                    rows.add(
                                            new AssetRow(
                                                    scene.definition().id(),
                                                    scene.definition().name(),
                                                    path,
                                                    bytes)));
        }
        return rows.stream()
                .sorted(
                        Comparator.comparingLong(AssetRow::bytes)
                                .reversed()
                                .thenComparing(AssetRow::path))
                .limit(HEAVIEST)
                .toList();
    }

    private static SceneRow rowOf(Scene scene) {
        SceneDefinition definition = scene.definition();
        SceneStats stats = scene.stats();
        return new SceneRow(
                definition.id(),
                definition.name(),
                definition.manifest().base().toString(),
                scene.state().label(),
                stats.ticks(),
                stats.entities());
    }

    private static List<Double> xyz(Vector3dc point) {
        return List.of(point.x(), point.y(), point.z());
    }
}
