package dev.plinth.api.text;

import org.osgi.annotation.versioning.ConsumerType;

/** Service: shapes text and breaks it into lines. Frame thread only. */
@ConsumerType
public interface Typesetter {
    /** The most UTF-16 units that one layout reads. It leaves out the rest. */
    int MAX_LENGTH = 16_384;

    /**
     * Lays text out, in the unit of the style's size. Recent results are kept, so asking for the
     * same in each frame is cheap. A result stays usable when the service is swapped.
     */
    TextBlock layout(String text, TextStyle style, TextBox box);
}
