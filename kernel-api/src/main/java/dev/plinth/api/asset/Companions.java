package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * What a file that is being decoded may draw on. Only on the decoding thread, until the decoder
 * returns.
 */
@ConsumerType
public interface Companions {
    /** The bytes of a file that {@link AssetDecoder#references} named. */
    ByteString file(String reference);

    /**
     * An image that is decoded when it is first drawn, and let go with the file that holds it.
     *
     * @param name what a message calls it
     */
    Asset<Image> image(String name, ByteString encoded);
}
