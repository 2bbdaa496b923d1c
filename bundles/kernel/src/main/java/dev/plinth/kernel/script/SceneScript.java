package dev.plinth.kernel.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.script.Script;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Base64;
import java.util.function.Supplier;

/** A scene's built JavaScript, parted from its source map, which most of a development build is. */
public final class SceneScript {
    private static final String INLINE_MAP = "\n//# sourceMappingURL=data:application/json;base64,";

    private final ContentFile file;
    private final ByteString content;
    private final ByteString mapFile;

    /** The map file's bytes are empty if there is none. */
    public SceneScript(ContentFile file, ByteString content, ByteString mapFile) {
        this.file = file;
        this.content = content;
        this.mapFile = mapFile;
    }

    /** The code to evaluate, and the means to say where in the author's files its errors are. */
    record Parts(Script script, StackTraces traces) {}

    Parts split() {
        // A character for each byte, so that the map is found without being decoded.
        String bytes = content.toString(ISO_8859_1);
        int marker = -1;
        // Forwards, which the JVM does many times faster than backwards.
        for (int at = bytes.indexOf(INLINE_MAP); at >= 0; at = bytes.indexOf(INLINE_MAP, at + 1)) {
            marker = at;
        }
        Supplier<InputStream> map = mapFile.isEmpty() ? null : mapFile::newInput;
        ByteString code = content;
        if (marker >= 0) {
            int lineEnd = bytes.indexOf('\n', marker + 1);
            int end = lineEnd < 0 ? bytes.length() : lineEnd;
            byte[] encoded =
                    bytes.substring(marker + INLINE_MAP.length(), end).strip().getBytes(ISO_8859_1);
            map = () -> Base64.getDecoder().wrap(new ByteArrayInputStream(encoded));
            code = content.substring(0, marker).concat(content.substring(end));
        }
        String source = code.toStringUtf8();
        return new Parts(
                Prelude.commonJs(file.describe(), source),
                new StackTraces(file, source.lines().count(), map));
    }
}
