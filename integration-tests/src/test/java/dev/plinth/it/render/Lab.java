package dev.plinth.it.render;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Pose;
import dev.plinth.it.Checkout;
import dev.plinth.it.Puppets;
import dev.plinth.it.models.Stage;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A one-parcel scene that each test furnishes anew, and a camera to look at it with. */
final class Lab {
    static final Size SIZE = new Size(128, 96);

    private static final String HELPERS =
            """
            state.made = []
            state.at = Vector3.create
            state.MATTE = {albedoColor: Color4.create(0.8, 0.8, 0.8, 1), metallic: 0, roughness: 1}
            state.DOWN = Quaternion.fromEulerDegrees(90, 0, 0)
            state.image = name => Material.Texture.Common({src: name + '.png', filterMode: TextureFilterMode.TFM_POINT})
            state.thing = placement => { made.push(state.last = engine.addEntity()); Transform.create(last, placement); return last }
            state.box = (position, scale, look) => { MeshRenderer.setBox(thing({position, scale})); Material.setPbrMaterial(last, {...MATTE, ...look}) }
            state.ball = (position, look) => { box(position, at(1, 1, 1), look); MeshRenderer.setSphere(last) }
            state.unlit = (position, scale, diffuseColor) => { box(position, scale); Material.setBasicMaterial(last, {diffuseColor}) }
            state.floor = look => box(at(8, -0.4, 8), at(16, 1, 16), look)
            state.lamp = (position, light, rotation = DOWN) => LightSource.create(thing({position, rotation}), {type: LightSource.Type.Point({}), ...light})
            state.spot = angles => LightSource.Type.Spot(angles)
            state.hour = hour => SkyboxTime.createOrReplace(engine.RootEntity, {fixedTime: hour * 3600})
            """;

    final TestEngine engine = Validated.engine().start();
    private final Stage stage;
    private final Map<String, Display> displays = new HashMap<>();

    Lab(Path folder, Map<String, Image> moreImages) throws IOException {
        var files = new HashMap<String, byte[]>();
        for (String name : List.of("corners.png", "faint-solid.png")) {
            files.put(
                    name,
                    Files.readAllBytes(
                            Checkout.root()
                                    .resolve("integration-tests/scenes/render-board/images")
                                    .resolve(name)));
        }
        moreImages.forEach(
                (name, image) ->
                        files.put(
                                name + ".png",
                                engine.service(PngEncoder.class).encode(image).toByteArray()));
        stage = new Stage(engine, new Puppets(engine), folder, files);
        stage.run(HELPERS);
        engine.space().player().position().set(8, 0, 8);
    }

    /** Empties the scene, sets it to the afternoon, and runs code. */
    void furnish(String code) {
        change("made.splice(0).forEach(entity => engine.removeEntity(entity)); hour(14); " + code);
    }

    void change(String code) {
        stage.run(code);
    }

    Lab from(double x, double y, double z) {
        engine.space().camera().position().set(x, y, z);
        return this;
    }

    /** As a screenshot is taken. */
    Photo toward(double x, double y, double z) {
        engine.space().camera().lookAt(new Vector3d(x, y, z));
        return photo(engine.capture(SIZE));
    }

    /** The last photo again, on a display that draws nothing but this quality. */
    Photo again(String quality) throws RenderException {
        if (!displays.containsKey(quality)) {
            displays.put(quality, open());
        }
        return again(quality, displays.get(quality));
    }

    Photo again(String quality, Display display) throws RenderException {
        engine.service(Settings.class).override("renderer.quality", quality);
        try {
            return photo(display.capture(view(), SIZE).image());
        } finally {
            engine.service(Settings.class).override("renderer.quality", "auto");
        }
    }

    Display open() throws RenderException {
        return engine.service(Renderer.class).openOffscreen(SIZE);
    }

    View view() {
        return (View) engine.space();
    }

    void close() {
        displays.values().forEach(Display::close);
        Validated.closeInSilence(engine);
    }

    private Photo photo(Image image) {
        Pose camera = engine.space().camera();
        return new Photo(
                image,
                new Vector3d(camera.position()),
                camera.rotation().conjugate(new Quaternionf()));
    }

    /** A picture that knows where the world's points are in it. */
    record Photo(Image image, Vector3d eye, Quaternionf toView) {
        Rgb at(double x, double y, double z) {
            Vector3d seen = toView.transform(new Vector3d(x, y, z).sub(eye));
            double scale = SIZE.height() / (2 * seen.z * Math.tan(Math.toRadians(30)));
            return Rgb.of(
                    image,
                    (int) (SIZE.width() / 2.0 + seen.x * scale),
                    (int) (SIZE.height() / 2.0 - seen.y * scale));
        }

        /** On top of {@code floor()}. */
        Rgb floor(double x, double z) {
            return at(x, 0.1, z);
        }

        Rgb centre() {
            return Rgb.of(image, SIZE.width() / 2, SIZE.height() / 2);
        }

        List<Rgb> pixels() {
            return IntStream.range(0, SIZE.width() * SIZE.height())
                    .mapToObj(i -> Rgb.of(image, i % SIZE.width(), i / SIZE.width()))
                    .toList();
        }
    }
}
