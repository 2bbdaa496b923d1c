package dev.plinth.component.media;

import static dev.plinth.component.media.Playable.bounded;

import decentraland.sdk.components.AudioStream.PBAudioStream;
import decentraland.sdk.components.VideoPlayer.PBVideoPlayer;
import java.util.OptionalDouble;

/**
 * What an AudioStream or a VideoPlayer asks for, with the protocol's defaults.
 *
 * @param hash of the component's bytes
 */
record Wish(
        String source,
        boolean playing,
        OptionalDouble position,
        float volume,
        float rate,
        boolean loop,
        Falloff falloff,
        int hash) {
    static final Wish NONE = of(PBAudioStream.getDefaultInstance());

    private static final float MAX_RATE = 4;
    private static final float MAX_METRES = 1e6f;
    private static final float DEFAULT_FAR_METRES = 60;

    static Wish of(PBAudioStream stream) {
        var same =
                PBVideoPlayer.newBuilder()
                        .setSrc(stream.getUrl())
                        .setPlaying(stream.getPlaying())
                        .setVolume(stream.hasVolume() ? stream.getVolume() : 1)
                        .setSpatial(stream.getSpatial())
                        .setSpatialMinDistance(stream.getSpatialMinDistance());
        if (stream.hasSpatialMaxDistance()) {
            same.setSpatialMaxDistance(stream.getSpatialMaxDistance());
        }
        return of(same.build());
    }

    static Wish of(PBVideoPlayer video) {
        return new Wish(
                video.getSrc(),
                !video.hasPlaying() || video.getPlaying(),
                video.hasPosition()
                        ? OptionalDouble.of(
                                bounded(true, video.getPosition(), 0, 0, Float.MAX_VALUE))
                        : OptionalDouble.empty(),
                bounded(video.hasVolume(), video.getVolume(), 1, 0, 1),
                bounded(video.hasPlaybackRate(), video.getPlaybackRate(), 1, 0, MAX_RATE),
                video.getLoop(),
                video.getSpatial()
                        ? new Falloff.Linear(
                                bounded(true, video.getSpatialMinDistance(), 0, 0, MAX_METRES),
                                bounded(
                                        video.hasSpatialMaxDistance(),
                                        video.getSpatialMaxDistance(),
                                        DEFAULT_FAR_METRES,
                                        0,
                                        MAX_METRES))
                        : Falloff.NONE,
                video.toByteString().hashCode());
    }

    /** Whether it says what to do, and does not merely change how the one before sounds or runs. */
    boolean commands(Wish before) {
        return equals(before) || playing != before.playing || !position.equals(before.position);
    }
}
