package dev.plinth.webspace.save;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A document's bytes, and changes to stretches of its text. All other bytes are copied, so even
 * those that are invalid in its encoding stay as they were. Offsets are the parser's.
 */
final class SourceText {
    private record Splice(int start, int end, String text) {}

    private final byte[] bytes;
    private final Charset charset;
    private final String text;

    /** The parser does not count a byte order mark. */
    private final int mark;

    private final String newline;
    private final List<Splice> splices = new ArrayList<>();

    SourceText(byte[] bytes, Charset parsedAs) {
        this.bytes = bytes;
        // These two would write a byte order mark before each change.
        charset =
                parsedAs.name().matches("UTF-(16|32)")
                        ? Charset.forName(parsedAs.name() + (bytes[0] == (byte) 0xFF ? "LE" : "BE"))
                        : parsedAs;
        String whole = new String(bytes, charset);
        mark = whole.startsWith("\uFEFF") ? 1 : 0;
        text = whole.substring(mark);
        Matcher first = Pattern.compile("\r\n|\r|\n").matcher(text);
        newline = first.find() ? first.group() : "\n";
    }

    String text() {
        return text;
    }

    /** Line feeds in the new text become the document's own line endings. */
    void replace(int start, int end, String with) {
        splices.add(new Splice(start, end, with.replaceAll("\r\n|\r|\n", newline)));
    }

    void insert(int at, String added) {
        replace(at, at, added);
    }

    /** Removes a stretch, and the line that it has to itself, if it has one. */
    void remove(int start, int end) {
        int from = start - indentOf(start).map(String::length).orElse(0);
        boolean alone = end == text.length() || text.startsWith(newline, end);
        int before = from - newline.length();
        replace(alone && text.startsWith(newline, before) ? before : start, end, "");
    }

    /** What precedes an offset on its line, if that is blank. */
    Optional<String> indentOf(int offset) {
        int from = offset;
        while (from > 0 && " \t".indexOf(text.charAt(from - 1)) >= 0) {
            from--;
        }
        boolean first = from == 0 || "\r\n".indexOf(text.charAt(from - 1)) >= 0;
        return first ? Optional.of(text.substring(from, offset)) : Optional.empty();
    }

    byte[] changed() {
        splices.sort(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end));
        CharsetDecoder decoder =
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer decoded = CharBuffer.allocate(mark + text.length());
        var out = new ByteArrayOutputStream(bytes.length);
        for (Splice splice : splices) {
            // The decoder stops where its output is full, which turns an offset into a byte's.
            int from = in.position();
            decoder.decode(
                    in, decoded.limit(Math.max(decoded.position(), mark + splice.start)), true);
            out.write(bytes, from, in.position() - from);
            decoder.decode(
                    in, decoded.limit(Math.max(decoded.position(), mark + splice.end)), true);
            out.writeBytes(encoded(splice.text));
        }
        out.write(bytes, in.position(), in.remaining());
        return out.toByteArray();
    }

    private byte[] encoded(String added) {
        CharsetEncoder encoder = charset.newEncoder();
        return added.codePoints()
                .mapToObj(
                        c ->
                                encoder.canEncode(Character.toString(c))
                                        ? Character.toString(c)
                                        : "&#" + c + ";")
                .collect(Collectors.joining())
                .getBytes(charset);
    }
}
