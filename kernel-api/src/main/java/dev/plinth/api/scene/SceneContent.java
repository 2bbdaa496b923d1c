package dev.plinth.api.scene;

import decentraland.common.ContentMappingOuterClass.ContentMapping;
import dev.plinth.api.text.Letters;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files a scene may read. Immutable, and plain data, so it outlives the bundle that made it.
 */
public final class SceneContent {
    /** Longer than any real path. Composing accents costs the square of their number. */
    private static final int MAX_FOLDED = 4096;

    private final String baseUrl;
    private final Map<String, ContentFile> byPath = new LinkedHashMap<>();
    private final Map<String, ContentFile> byFoldedPath = new HashMap<>();

    /** Takes what {@link #baseUrl} returns, and the files. */
    public SceneContent(String baseUrl, Collection<ContentFile> files) {
        this.baseUrl = baseUrl;
        for (ContentFile file : files) {
            byPath.put(file.path(), file);
            byFoldedPath.putIfAbsent(fold(file.path()), file);
        }
    }

    /** The address that scripts are told the files are served from. */
    public String baseUrl() {
        return baseUrl;
    }

    /** Every file, in the order given. */
    public List<ContentFile> files() {
        return List.copyOf(byPath.values());
    }

    /** The files as the protocol lists them. */
    public List<ContentMapping> mappings() {
        return byPath.values().stream()
                .map(
                        file ->
                                ContentMapping.newBuilder()
                                        .setFile(file.path())
                                        .setHash(file.hash())
                                        .build())
                .toList();
    }

    /** Finds a file whatever the path's letter case (ADR-80), slashes or leading {@code ./}. */
    public Optional<ContentFile> find(String path) {
        ContentFile exact = byPath.get(path);
        return Optional.ofNullable(exact != null ? exact : byFoldedPath.get(fold(path)));
    }

    private static String fold(String path) {
        if (path.length() > MAX_FOLDED) {
            return path;
        }
        // macOS stores accents decomposed, while editors type them composed.
        String composed = Normalizer.normalize(path, Normalizer.Form.NFC);
        var segments = new ArrayDeque<String>();
        for (String segment : Letters.lower(composed).split("[/\\\\]", -1)) {
            if (segment.equals("..") && !segments.isEmpty() && !segments.getLast().equals("..")) {
                segments.removeLast();
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return String.join("/", segments);
    }
}
