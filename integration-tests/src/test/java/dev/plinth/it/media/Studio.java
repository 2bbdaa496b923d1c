package dev.plinth.it.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.Image;
import dev.plinth.api.audio.Audio;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.it.Swaps;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A scene with the {@link Samples} among its files, whose sound is mixed into memory. The camera
 * stands at 8,1,8 and faces +Z. Scripts know an entity 1 m ahead of it as {@code it}.
 */
final class Studio implements AutoCloseable {
    static final String MEDIA = "dev.plinth.component.media";
    static final String AUDIO = "dev.plinth.audio-openal";

    private static final String HELPERS =
            """
            state.made = []
            state.thing = (x, z) => {
              const entity = engine.addEntity()
              made.push(entity)
              Transform.create(entity, {position: {x, y: 1, z}})
              return entity
            }
            state.names = ['NONE', 'ERROR', 'LOADING', 'READY', 'PLAYING', 'BUFFERING', 'SEEKING', 'PAUSED']
            state.note = event => told.push(names[event.state])
            state.sound = value => {
              AudioSource.createOrReplace(it, value)
              if (!audioEventsSystem.hasAudioEventsEntity(it)) audioEventsSystem.registerAudioEventsEntity(it, note)
            }
            state.stream = value => {
              AudioStream.createOrReplace(it, value)
              if (!audioEventsSystem.hasAudioEventsEntity(it)) audioEventsSystem.registerAudioEventsEntity(it, note)
            }
            state.video = value => {
              VideoPlayer.createOrReplace(it, value)
              videoEventsSystem.registerVideoEventsEntity(it, note)
            }
            state.last = () => videoEventsSystem.getVideoState(it)
            """;

    final TestEngine engine;
    final Path folder;
    TestScene scene;
    private final Puppets puppets;
    private SceneWorld world;
    private int entity;

    Studio(Path temp, TestEngine.Builder options) throws IOException {
        folder = Scenes.copy("kernel-puppet", temp);
        for (var file : Samples.all().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        Files.write(folder.resolve("cut.wav"), Arrays.copyOf(Samples.all().get("tone.wav"), 20));
        Files.writeString(folder.resolve("words.mp3"), "This is no sound.");
        Files.writeString(folder.resolve("concat.mp4"), "ffconcat version 1.0\nfile film.mp4\n");
        engine = options.set("audio.output", "memory").without("dev.plinth.player").start();
        puppets = new Puppets(engine);
        load(engine.definition(folder));
    }

    /** Puts a scene in the last one's place. */
    void load(SceneDefinition definition) {
        if (scene != null) {
            engine.unload(scene);
        }
        scene = puppets.running(engine.load(definition));
        world = engine.worldOf(scene);
        run(HELPERS);
        clear();
    }

    void clear() {
        standAt(8);
        engine.space().camera().position().set(8, 1, 8);
        engine.space().camera().rotation().identity();
        entity =
                Integer.parseInt(
                        eval(
                                "(made.splice(0).forEach(each => engine.removeEntity(each)), state.told = [], state.it = thing(8, 9))"));
        after(0.3);
    }

    /** The scene ends at 16. */
    void standAt(double x) {
        engine.space().player().position().set(x, 0, 8);
    }

    /** Runs code in one step and applies it in another. */
    List<String> run(String code) {
        int before = scene.log().size();
        puppets.run(scene, "with (state) { " + code + " }; console.log('done')");
        engine.stepUntil(() -> scene.log().size() > before && scene.log().getLast().equals("done"));
        return scene.log().subList(before, scene.log().size() - 1);
    }

    String eval(String expression) {
        return run("console.log(String(" + expression + "))").getLast();
    }

    double number(String expression) {
        return Double.parseDouble(eval(expression));
    }

    /** The states that the SDK's callbacks have been given since this was last asked. */
    String told() {
        return eval("told.splice(0).join(' ')");
    }

    Studio after(double seconds) {
        engine.step((int) Math.round(30 * seconds));
        return this;
    }

    /** Runs frames for this long. */
    Heard listen(double seconds) {
        var samples = FloatBuffer.allocate((int) (2 * Audio.MIX_RATE * (seconds + 0.1)));
        for (int i = 0; i < Math.round(30 * seconds); i++) {
            engine.step(1);
            samples.put(engine.service(Audio.class).mixed());
        }
        return new Heard(Arrays.copyOf(samples.array(), samples.position()));
    }

    Optional<Image> picture() {
        return world.assets().video(entity).value();
    }

    /** Which of the film's pictures {@code it} shows. */
    int shown() {
        Image picture = picture().orElseThrow();
        assertThat(picture.size()).hasToString("64x48");
        return Math.round((picture.rgba().byteAt(4 * (40 * 64 + 32) + 1) & 0xff) / 6f);
    }

    /** Puts a newer copy of a shipped bundle in its place. */
    void swap(String bundle) {
        Swaps.renew(engine, bundle);
    }

    void swapBack(String bundle) {
        engine.takeOut(bundle + ".jar");
    }

    static long decodingThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(each -> each.getName().startsWith("media-"))
                .count();
    }

    @Override
    public void close() {
        engine.close();
    }
}
