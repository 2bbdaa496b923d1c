package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: reads one family of file formats. Called on several threads at once. */
@ConsumerType
public interface AssetDecoder<T> {
    /** What it makes: a kernel-api class, since the result outlives the bundle. */
    Class<T> type();

    /** Whether the bytes are of its formats. File names lie, so it is not told the name. */
    boolean accepts(ByteString content);

    /**
     * Decodes the bytes.
     *
     * @throws IOException with a message for the scene's author
     */
    T decode(ByteString content) throws IOException;

    /** The other files that the bytes need, as paths from their own folder. */
    default List<String> references(ByteString content) throws IOException {
        return List.of();
    }

    /**
     * Decodes bytes that may refer to other files or hold images. This is what the kernel calls.
     */
    default T decode(ByteString content, Companions companions) throws IOException {
        return decode(content);
    }
}
