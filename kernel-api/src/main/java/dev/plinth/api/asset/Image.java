package dev.plinth.api.asset;

import com.google.protobuf.ByteString;

/** Immutable pixels: rows from the top, four bytes each (red, green, blue, straight alpha). */
public final class Image {
    private final Size size;
    private final ByteString rgba;

    /** Throws {@link IllegalArgumentException} unless the bytes fill the size. */
    public Image(Size size, ByteString rgba) {
        if (rgba.size() != size.width() * size.height() * 4) {
            throw new IllegalArgumentException(rgba.size() + " bytes are no " + size + " image");
        }
        this.size = size;
        this.rgba = rgba;
    }

    /** Its size in pixels. */
    public Size size() {
        return size;
    }

    /** The pixels. */
    public ByteString rgba() {
        return rgba;
    }
}
