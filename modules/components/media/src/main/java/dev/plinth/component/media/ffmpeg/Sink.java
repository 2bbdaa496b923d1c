package dev.plinth.component.media.ffmpeg;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Sound;
import java.io.IOException;

/** Takes what a {@link Run} decodes, each with the time at which it begins. */
public interface Sink {
    void picture(double seconds, Image image);

    void sound(double seconds, Sound piece) throws IOException;

    /** Of the pictures up to this time, only the last is of any use. */
    double passed();
}
