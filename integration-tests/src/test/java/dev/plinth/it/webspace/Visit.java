package dev.plinth.it.webspace;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A world that an engine has entered, as {@code plinth run} does it. */
public record Visit(TestEngine engine, TestScene scene) {
    /** Objects that stand higher are told from the ground by that. */
    private static final float ALOFT = 10;

    /** A document whose head has these settings, given as keys and values by turns. */
    public static String html(String body, String... settings) {
        var head =
                new StringBuilder("<meta name=\"webspace.environment.type\" content=\"terrain\">");
        for (int i = 0; i < settings.length; i += 2) {
            head.append(
                    "<meta name=\"webspace.%s\" content=\"%s\">"
                            .formatted(settings[i], settings[i + 1]));
        }
        return "<!DOCTYPE html><html><head>" + head + "</head><body>" + body + "</body></html>";
    }

    /** Returns at once, before the import. */
    public static Visit begin(TestEngine engine, String target) throws SceneLoadException {
        World world = engine.service(Engine.class).explore(target, Optional.empty());
        Scene scene = Whereabouts.of(engine.space()).enter(List.of(world)).getFirst();
        engine.space().player().position().set(scene.definition().manifest().spawn());
        return new Visit(engine, engine.observe(scene));
    }

    static Visit of(TestEngine engine, String target) throws SceneLoadException {
        Visit visit = begin(engine, target);
        engine.stepUntil(() -> visit.scene.scene().ticks() > 5);
        return visit;
    }

    /** The boxes around the meshes that stand aloft, from west to east. */
    List<Span> aloft() {
        var spans = new ArrayList<Span>();
        ((View) engine.space())
                .forEachDrawable(
                        (_, matrix, mesh, material) -> {
                            Vector3f low = mesh.centre().sub(mesh.extent(), new Vector3f());
                            Vector3f high = mesh.centre().add(mesh.extent(), new Vector3f());
                            matrix.transformAab(low, high, low, high);
                            if (low.y > ALOFT) {
                                spans.add(
                                        new Span(
                                                low.lerp(high, 0.5f, new Vector3f()),
                                                high.sub(low),
                                                material));
                            }
                        });
        spans.sort(Comparator.comparingDouble(span -> span.centre.x));
        return spans;
    }

    /** A picture from a point towards +Z, which in the document is towards -Z. */
    Photo from(double x, double y, double z, double rise) {
        Pose camera = engine.space().camera();
        camera.position().set(x, y, z);
        camera.lookAt(new Vector3d(x, y + rise, z + 1));
        engine.step(1);
        return new Photo(engine.capture(new Size(64, 64)));
    }

    record Span(Vector3f centre, Vector3f size, Material material) {}

    record Photo(Image image) {
        /** A letter for each of red, green and blue that is bright in a pixel. */
        String hue(int x, int y) {
            int[] levels =
                    IntStream.range(0, 3)
                            .map(channel -> image.rgba().byteAt(4 * (y * 64 + x) + channel) & 0xff)
                            .toArray();
            int least = Math.max(90, IntStream.of(levels).max().orElseThrow() * 3 / 4);
            return IntStream.range(0, 3)
                    .filter(channel -> levels[channel] > least)
                    .mapToObj("RGB"::charAt)
                    .map(String::valueOf)
                    .collect(Collectors.joining());
        }
    }
}
