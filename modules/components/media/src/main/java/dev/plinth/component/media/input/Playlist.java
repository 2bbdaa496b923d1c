package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An HLS playlist (RFC 8216): a master with variants, or else a list of segments. */
final class Playlist {
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_ENTRIES = 50_000;
    private static final int MAX_ADDRESS_CHARACTERS = 16 << 20;

    /** So that no sum of two positions or sequence numbers overflows. */
    private static final long MAX_COUNT = Long.MAX_VALUE / 2;

    private static final Pattern START = Pattern.compile("\uFEFF?\\s*#EXTM3U");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("\\G[\\s,]*+([A-Z0-9-]++)=(?:\"([^\"]*+)\"|([^,]*+))");

    /** The height is 0 if it is not stated. */
    record Variant(Location location, long bandwidth, long height, String audioGroup) {}

    record Rendition(Location location, String group, boolean preferred) {}

    /** Without a vector, a segment's sequence number is that. */
    record Key(Location location, @Nullable BigInteger vector) {}

    /** The header that comes before fragments of MP4. */
    record Header(Location location, Fetcher.Range range, @Nullable Key key) {}

    /** It is a break if its timestamps or its encoding need not continue the last segment's. */
    record Segment(
            long sequence,
            double seconds,
            Location location,
            Fetcher.Range range,
            @Nullable Key key,
            @Nullable Header header,
            boolean isBreak) {}

    private final Location location;
    private final List<Variant> variants = new ArrayList<>();
    private final List<Rendition> sounds = new ArrayList<>();
    private final List<Segment> segments = new ArrayList<>();
    private double targetSeconds = Double.NaN;
    private boolean ended;

    // What the tags so far say of the next address.
    private @Nullable Map<String, String> variant;
    private long sequence;
    private double seconds;
    private Fetcher.Range range = Fetcher.Range.WHOLE;
    private long rangeEnd;
    private @Nullable Key key;
    private @Nullable Header header;
    private boolean isBreak;
    private long addressCharacters;

    private Playlist(Location location) {
        this.location = location;
    }

    static boolean beginsOne(ByteString head) {
        return START.matcher(head.toStringUtf8()).lookingAt();
    }

    static Playlist fetch(Fetcher fetcher, Location location) throws IOException {
        Fetcher.Opened opened = fetcher.open(location);
        try (var _ = opened.bytes()) {
            return read(opened);
        }
    }

    static Playlist read(Fetcher.Opened opened) throws IOException {
        ByteString content = upTo(opened.bytes(), MAX_BYTES + 1);
        if (content.size() > MAX_BYTES) {
            throw new IOException("its playlist is larger than the limit of 4 MiB");
        } else if (!beginsOne(content)) {
            throw new IOException("its playlist does not begin with #EXTM3U");
        }
        var playlist = new Playlist(opened.location());
        for (String line : content.toStringUtf8().replace("\uFEFF", "").lines().toList()) {
            try {
                playlist.take(line.strip());
            } catch (NumberFormatException e) {
                throw new IOException(
                        "its playlist has a malformed number in %.80s".formatted(line), e);
            }
        }
        return playlist;
    }

    static ByteString upTo(Bytes bytes, int count) throws IOException {
        ByteString content = ByteString.EMPTY;
        while (content.size() < count) {
            ByteString more = bytes.read(content.size(), count - content.size());
            if (more.isEmpty()) {
                break;
            }
            content = content.concat(more);
        }
        return content;
    }

    Location location() {
        return location;
    }

    List<Variant> variants() {
        return variants;
    }

    List<Rendition> sounds() {
        return sounds;
    }

    List<Segment> segments() {
        return segments;
    }

    /** The longest that a segment lasts. */
    double targetSeconds() {
        return Double.isNaN(targetSeconds) ? 10 : targetSeconds;
    }

    /** Whether no more segments will be added. */
    boolean ended() {
        return ended;
    }

    boolean isPlainList() {
        return Double.isNaN(targetSeconds) && !ended && !segments.isEmpty();
    }

    private void take(String line) throws IOException {
        if (!line.startsWith("#")) {
            if (!line.isEmpty()) {
                add(resolve(line));
            }
            return;
        }
        String[] tag = line.split(":", 2);
        String value = tag.length > 1 ? tag[1].strip() : "";
        switch (tag[0]) {
            case "#EXTINF" -> seconds = duration(value.split(",", 2)[0]);
            case "#EXT-X-TARGETDURATION" -> targetSeconds = duration(value);
            case "#EXT-X-MEDIA-SEQUENCE" -> sequence = count(value);
            case "#EXT-X-ENDLIST" -> ended = true;
            case "#EXT-X-PLAYLIST-TYPE" -> ended |= value.equals("VOD");
            case "#EXT-X-DISCONTINUITY" -> isBreak = true;
            case "#EXT-X-BYTERANGE" -> range = range(value, rangeEnd);
            case "#EXT-X-STREAM-INF" -> variant = attributes(value);
            case "#EXT-X-KEY" -> key = key(attributes(value));
            case "#EXT-X-MAP" -> header = header(attributes(value));
            case "#EXT-X-MEDIA" -> addRendition(attributes(value));
            default -> {}
        }
    }

    private void add(Location entry) {
        if (variant != null) {
            variants.add(
                    new Variant(
                            entry,
                            Long.parseLong(variant.getOrDefault("BANDWIDTH", "0")),
                            Long.parseLong(
                                    variant.getOrDefault("RESOLUTION", "0")
                                            .replaceFirst("^\\d+[xX]", "")),
                            variant.getOrDefault("AUDIO", "")));
        } else {
            segments.add(new Segment(sequence++, seconds, entry, range, key, header, isBreak));
        }
        rangeEnd = range.start() + range.length();
        range = Fetcher.Range.WHOLE;
        variant = null;
        isBreak = false;
    }

    /** One without an address is part of its variant. */
    private void addRendition(Map<String, String> media) throws IOException {
        String address = media.get("URI");
        if ("AUDIO".equals(media.get("TYPE")) && address != null) {
            sounds.add(
                    new Rendition(
                            resolve(address),
                            media.getOrDefault("GROUP-ID", ""),
                            "YES".equals(media.get("DEFAULT"))));
        }
    }

    private @Nullable Key key(Map<String, String> given) throws IOException {
        String method = given.getOrDefault("METHOD", "NONE");
        if (method.equals("NONE")) {
            return null;
        } else if (!method.equals("AES-128")) {
            throw new IOException(
                    "it is protected by %.40s, and only AES-128 is read".formatted(method));
        }
        String vector = given.get("IV");
        if (vector != null && !vector.matches("0[xX]\\p{XDigit}{1,32}")) {
            throw new NumberFormatException();
        }
        return new Key(
                resolve(given.getOrDefault("URI", "")),
                vector == null ? null : new BigInteger(vector.substring(2), 16));
    }

    private Header header(Map<String, String> given) throws IOException {
        String bytes = given.get("BYTERANGE");
        return new Header(
                resolve(given.getOrDefault("URI", "")),
                bytes == null ? Fetcher.Range.WHOLE : range(bytes, 0),
                key);
    }

    /** A short line can stand for a long address, so the file's size is not limit enough. */
    private Location resolve(String reference) throws IOException {
        Location found = location.resolve(reference);
        addressCharacters += found.toString().length();
        if (addressCharacters > MAX_ADDRESS_CHARACTERS
                || segments.size() + variants.size() + sounds.size() >= MAX_ENTRIES) {
            throw new IOException(
                    "its playlist is past the limit of "
                            + MAX_ENTRIES
                            + " entries or 16 MiB of addresses");
        }
        return found;
    }

    private static Fetcher.Range range(String text, long following) {
        String[] parts = text.split("@", 2);
        long start = parts.length > 1 ? count(parts[1]) : following;
        long length = count(parts[0]);
        if (start < 0 || start > MAX_COUNT || length < 1) {
            throw new NumberFormatException();
        }
        return new Fetcher.Range(start, length);
    }

    private static long count(String text) {
        long count = Long.parseLong(text);
        if (count < 0 || count > MAX_COUNT) {
            throw new NumberFormatException();
        }
        return count;
    }

    /** A radio's list says -1. */
    private static double duration(String text) {
        double seconds = Double.parseDouble(text.strip().split("\\s", 2)[0]);
        return seconds > 0 ? Math.min(seconds, 86_400) : 0;
    }

    private static Map<String, String> attributes(String list) {
        var found = new HashMap<String, String>();
        for (Matcher each = ATTRIBUTE.matcher(list); each.find(); ) {
            found.put(each.group(1), each.group(2) != null ? each.group(2) : each.group(3).strip());
        }
        return found;
    }
}
