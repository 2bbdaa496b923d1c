package dev.plinth.component.media;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.AudioAnalysis.PBAudioAnalysis;
import decentraland.sdk.components.AudioEvent.PBAudioEvent;
import decentraland.sdk.components.AudioSource.PBAudioSource;
import decentraland.sdk.components.AudioStream.PBAudioStream;
import decentraland.sdk.components.VideoEvent.PBVideoEvent;
import decentraland.sdk.components.VideoPlayer.PBVideoPlayer;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.component.media.ffmpeg.Clips;
import dev.plinth.component.media.ffmpeg.Ffmpeg;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Plays scenes' sounds and videos. It decodes sound files too, since both share the libraries. */
@Component
public final class MediaSystem implements ComponentSystem, AssetDecoder<Sound> {
    static final ComponentType<PBAudioSource> AUDIO_SOURCE =
            ComponentType.of(PBAudioSource.getDefaultInstance());
    static final ComponentType<PBAudioStream> AUDIO_STREAM =
            ComponentType.of(PBAudioStream.getDefaultInstance());
    static final ComponentType<PBAudioEvent> AUDIO_EVENT =
            ComponentType.of(PBAudioEvent.getDefaultInstance());
    static final ComponentType<PBAudioAnalysis> AUDIO_ANALYSIS =
            ComponentType.of(PBAudioAnalysis.getDefaultInstance());
    static final ComponentType<PBVideoPlayer> VIDEO_PLAYER =
            ComponentType.of(PBVideoPlayer.getDefaultInstance());
    static final ComponentType<PBVideoEvent> VIDEO_EVENT =
            ComponentType.of(PBVideoEvent.getDefaultInstance());

    private final Services services;
    private final Ffmpeg ffmpeg;

    /** Not virtual threads, since FFmpeg's reads block inside native frames. */
    private final ExecutorService threads =
            Executors.newThreadPerTaskExecutor(
                    Thread.ofPlatform().daemon().name("media-", 1).factory());

    @Activate
    public MediaSystem(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        ffmpeg = new Ffmpeg(settings::cacheFolder);
    }

    /** The threads must end while the bundle can still load classes. */
    @Deactivate
    void close() throws InterruptedException {
        threads.shutdownNow();
        threads.awaitTermination(2, TimeUnit.SECONDS);
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(
                AUDIO_SOURCE, AUDIO_STREAM, AUDIO_EVENT, AUDIO_ANALYSIS, VIDEO_PLAYER, VIDEO_EVENT);
    }

    @Override
    public void attach(SceneWorld world) {
        new SceneMedia(
                        world,
                        new Speakers(world, services),
                        new Decoders(world.scene(), services, ffmpeg, threads))
                .attach();
    }

    @Override
    public Class<Sound> type() {
        return Sound.class;
    }

    @Override
    public boolean accepts(ByteString content) {
        return Clips.isSound(content);
    }

    @Override
    public Sound decode(ByteString content) throws IOException {
        return Clips.decode(ffmpeg, content);
    }
}
