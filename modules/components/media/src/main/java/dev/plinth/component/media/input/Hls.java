package dev.plinth.component.media.input;

import dev.plinth.component.media.input.Playlist.Rendition;
import dev.plinth.component.media.input.Playlist.Segment;
import dev.plinth.component.media.input.Playlist.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One variant of an HLS presentation, with the sound that goes with it. FFmpeg has an HLS demuxer,
 * but that one opens the addresses which a playlist names.
 */
final class Hls implements Program {
    private static final long MAX_HEIGHT = 1080;
    private static final long MAX_BITS_A_SECOND = 4_000_000;

    private record Track(Playlist playlist, boolean pictures, boolean sound) {}

    private final Fetcher fetcher;
    private final List<Track> tracks;
    private final List<Segments> reading = new ArrayList<>();

    private Hls(Fetcher fetcher, Track... tracks) {
        this.fetcher = fetcher;
        this.tracks = List.of(tracks);
    }

    static Hls open(Fetcher fetcher, Playlist playlist, boolean pictures) throws IOException {
        if (playlist.variants().isEmpty()) {
            return new Hls(fetcher, new Track(playlist, pictures, true));
        }
        Variant variant = choose(playlist.variants(), pictures);
        Optional<Rendition> sound =
                playlist.sounds().stream()
                        .filter(each -> each.group().equals(variant.audioGroup()))
                        .max(Comparator.comparing(Rendition::preferred));
        if (sound.isEmpty()) {
            return new Hls(
                    fetcher,
                    new Track(Playlist.fetch(fetcher, variant.location()), pictures, true));
        }
        var heard = new Track(Playlist.fetch(fetcher, sound.get().location()), false, true);
        return pictures
                ? new Hls(
                        fetcher,
                        new Track(Playlist.fetch(fetcher, variant.location()), true, false),
                        heard)
                : new Hls(fetcher, heard);
    }

    /**
     * The best within the limits, or else the smallest. One that states no size may be sound alone.
     */
    private static Variant choose(List<Variant> all, boolean pictures) {
        List<Variant> sized = all.stream().filter(each -> each.height() > 0).toList();
        List<Variant> offered = pictures && !sized.isEmpty() ? sized : all;
        Comparator<Variant> byBandwidth = Comparator.comparingLong(Variant::bandwidth);
        return offered.stream()
                .filter(each -> pictures || each.height() == 0)
                .filter(
                        each ->
                                each.height() <= MAX_HEIGHT
                                        && each.bandwidth() <= MAX_BITS_A_SECOND)
                .max(byBandwidth)
                .or(() -> offered.stream().min(byBandwidth))
                .orElseThrow();
    }

    @Override
    public double seconds() {
        Playlist first = tracks.getFirst().playlist();
        return first.ended()
                ? first.segments().stream().mapToDouble(Segment::seconds).sum()
                : Double.NaN;
    }

    @Override
    public List<Feed> from(double seconds) {
        close();
        var feeds = new ArrayList<Feed>();
        for (Track track : tracks) {
            reading.add(new Segments(fetcher, track.playlist(), seconds));
            feeds.add(new Feed(reading.getLast(), track.pictures(), track.sound()));
        }
        return feeds;
    }

    @Override
    public void close() {
        reading.forEach(Segments::close);
        reading.clear();
    }
}
