package dev.plinth.kernel.script;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.script.Script;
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
        String source = content.toStringUtf8();
        int marker = source.lastIndexOf(INLINE_MAP);
        Supplier<InputStream> map = mapFile.isEmpty() ? null : mapFile::newInput;
        if (marker >= 0) {
            int lineEnd = source.indexOf('\n', marker + 1);
            int end = lineEnd < 0 ? source.length() : lineEnd;
            ByteString encoded =
                    ByteString.copyFromUtf8(
                            source.substring(marker + INLINE_MAP.length(), end).strip());
            map = () -> Base64.getDecoder().wrap(encoded.newInput());
            source = source.substring(0, marker) + source.substring(end);
        }
        return new Parts(
                Prelude.commonJs(file.describe(), source),
                new StackTraces(file, source.lines().count(), map));
    }
}
