package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: writes pictures. Thread-safe. */
@ConsumerType
public interface PngEncoder {
    /** The bytes of a PNG file that shows the image. May block. */
    ByteString encode(Image image);
}
