package dev.plinth.kernel.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A source map (ECMA-426), as far as stack traces need it. */
final class SourceMap {
    private static final String DIGITS =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    /** A segment's generated column, source, original line and original column. */
    private static final int FIELDS = 4;

    private static final int NO_SOURCE = -1;

    private final List<String> sources;
    private final IntArrayList segments = new IntArrayList();

    /** For each generated line, the index of its first segment. */
    private final IntArrayList lineStarts = IntArrayList.of(0);

    /** Counts from 1, as stack traces do. */
    record Position(String source, int line, int column) {}

    SourceMap(InputStream json) throws IOException {
        JsonNode map = new ObjectMapper().readTree(json);
        sources = map.path("sources").valueStream().map(JsonNode::asText).toList();
        decode(map.path("mappings").asText() + ";");
    }

    private void decode(String mappings) throws IOException {
        int[] current = new int[FIELDS];
        int field = 0;
        int value = 0;
        int shift = 0;
        for (int i = 0; i < mappings.length(); i++) {
            char symbol = mappings.charAt(i);
            if (symbol == ',' || symbol == ';') {
                if (field > 0) {
                    segments.addElements(segments.size(), current);
                }
                if (field > 0 && field < FIELDS) {
                    segments.set(segments.size() - FIELDS + 1, NO_SOURCE);
                }
                field = 0;
                if (symbol == ';') {
                    current[0] = 0;
                    lineStarts.add(segments.size() / FIELDS);
                }
                continue;
            }
            int digit = DIGITS.indexOf(symbol);
            if (digit < 0) {
                throw new IOException("its mappings are not Base64");
            }
            value |= (digit & 31) << shift;
            shift += 5;
            if (digit < 32) {
                if (field < FIELDS) {
                    current[field] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
                }
                field++;
                value = 0;
                shift = 0;
            }
        }
    }

    Optional<Position> find(int line, int column) {
        if (line < 1 || line >= lineStarts.size()) {
            return Optional.empty();
        }
        int first = lineStarts.getInt(line - 1);
        int low = first;
        int high = lineStarts.getInt(line);
        if (low == high) {
            return Optional.empty();
        }
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (segments.getInt(middle * FIELDS) < column) {
                low = middle;
            } else {
                high = middle;
            }
        }
        int at = low * FIELDS;
        int source = segments.getInt(at + 1);
        int originalLine = segments.getInt(at + 2) + 1;
        int originalColumn = segments.getInt(at + 3) + 1;
        return source < 0 || source >= sources.size() || originalLine < 1 || originalColumn < 1
                ? Optional.empty()
                : Optional.of(new Position(sources.get(source), originalLine, originalColumn));
    }
}
