package dev.plinth.webspace.show;

import decentraland.sdk.components.AudioStream.PBAudioStream;
import decentraland.sdk.components.VideoEvent.VideoState;
import decentraland.sdk.components.VideoPlayer.PBVideoPlayer;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.asset.Video;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.source.Sources;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A world's videos, which the SDK's VideoPlayer plays. A click starts and pauses one. */
final class Screens {
    private static final ComponentType<PBVideoPlayer> PLAYER =
            ComponentType.of(PBVideoPlayer.getDefaultInstance());
    private static final ComponentType<PBAudioStream> STREAM =
            ComponentType.of(PBAudioStream.getDefaultInstance());
    private static final Pattern SOUND =
            Pattern.compile("(?is).*\\.(mp3|ogg|oga|opus|wav|m4a|aac|flac)");
    private static final Size UNKNOWN = new Size(16, 9);
    private static final float HEARD_METRES = 30;

    private final Stage stage;
    private final Map<Integer, Screen> screens = new HashMap<>();

    /** A player reads only files that its scene lists. */
    private final Map<URI, ContentFile> listed = new LinkedHashMap<>();

    private boolean relisted;

    private final class Screen {
        final Exhibit exhibit;
        final Content.Video video;
        final String source;
        final Optional<String> sound;
        boolean started;
        boolean failed;
        boolean playing;
        Size size = UNKNOWN;

        Screen(Exhibit exhibit, Content.Video video) throws IOException {
            this.exhibit = exhibit;
            this.video = video;
            source = sourceOf(video.src());
            sound =
                    video.audioSrc().isPresent() && !video.muted()
                            ? Optional.of(sourceOf(video.audioSrc().get()))
                            : Optional.empty();
        }

        void play(boolean wanted) {
            playing = wanted;
            PBVideoPlayer.Builder player =
                    PBVideoPlayer.newBuilder()
                            .setSrc(source)
                            .setPlaying(playing)
                            .setLoop(video.loop())
                            .setVolume(video.muted() || sound.isPresent() ? 0 : 1)
                            .setSpatial(true)
                            .setSpatialMaxDistance(HEARD_METRES);
            if (!started && video.currentTime() > 0) {
                player.setPosition((float) video.currentTime());
            }
            started = true;
            stage.store().put(PLAYER, exhibit.entity(), player.build());
            sound.ifPresent(
                    url ->
                            stage.store()
                                    .put(
                                            STREAM,
                                            exhibit.entity(),
                                            PBAudioStream.newBuilder()
                                                    .setUrl(url)
                                                    .setPlaying(playing)
                                                    .setSpatial(true)
                                                    .setSpatialMaxDistance(HEARD_METRES)
                                                    .build()));
            exhibit.offer(playing ? "Pause" : "Play");
        }

        void frame() {
            Video picture = stage.world().assets().video(exhibit.entity());
            exhibit.show(
                    SOUND.matcher(Sources.nameOf(video.src())).matches()
                            ? stage.signs().sound(video.src())
                            : Look.picture(
                                    size, Materials.picture(picture, Materials.Alpha.OPAQUE)));
        }
    }

    Screens(Stage stage) {
        this.stage = stage;
    }

    /** Returns what takes the video away. */
    Runnable add(Exhibit exhibit, Content.Video video) {
        int entity = exhibit.entity();
        try {
            var screen = new Screen(exhibit, video);
            screens.put(entity, screen);
            screen.frame();
        } catch (IOException e) {
            stage.world()
                    .scene()
                    .warn("Cannot load " + Sources.describe(video.src()) + ": " + e.getMessage());
            exhibit.show(stage.signs().missing(video, video.src(), String.valueOf(e.getMessage())));
        }
        return () -> screens.remove(entity);
    }

    void update() {
        Scene scene = stage.world().scene();
        if (relisted) {
            relisted = false;
            SceneDefinition old = scene.definition();
            var _ =
                    scene.reload(
                            old.revised(
                                    old.manifest(),
                                    new SceneContent(old.content().baseUrl(), listed.values())));
        }
        screens.forEach(
                (entity, screen) -> {
                    if (!screen.started
                            && isPlayable(screen.source)
                            && screen.sound.stream().allMatch(this::isPlayable)) {
                        screen.play(screen.video.autoplay() == Content.Autoplay.ON);
                    }
                    // Until the first picture there is one black pixel.
                    Size size =
                            stage.world()
                                    .assets()
                                    .video(entity)
                                    .value()
                                    .map(Image::size)
                                    .filter(it -> it.width() > 1)
                                    .orElse(screen.size);
                    if (!size.equals(screen.size) && !screen.failed) {
                        screen.size = size;
                        screen.frame();
                    }
                });
    }

    void pointed(int entity, PointerEventType event) {
        Screen screen = screens.get(entity);
        if (screen == null || !screen.started || screen.failed) {
            return;
        }
        if (event == PointerEventType.PET_DOWN) {
            screen.play(!screen.playing);
        } else if (screen.video.autoplay() == Content.Autoplay.HOVER
                && event != PointerEventType.PET_UP) {
            screen.play(event == PointerEventType.PET_HOVER_ENTER);
        }
    }

    /** The player has logged the cause of an error. */
    void heard(int entity, VideoState state) {
        Screen screen = screens.get(entity);
        if (screen != null && state == VideoState.VS_ERROR && !screen.failed) {
            screen.failed = true;
            screen.exhibit.offer("");
            screen.exhibit.show(
                    stage.signs().missing(screen.video, screen.video.src(), "it cannot be played"));
        }
    }

    private String sourceOf(String src) throws IOException {
        URI place = stage.sources().locate(src, stage.live().asset(src));
        if (!Sources.isFile(place)) {
            return place.toString();
        }
        relisted |= !listed.containsKey(place);
        return listed.computeIfAbsent(
                        place,
                        _ -> new ContentFile(Path.of(place).toString(), place.toString(), place))
                .path();
    }

    private boolean isPlayable(String source) {
        return source.startsWith("http")
                || stage.world().scene().definition().content().find(source).isPresent();
    }
}
