/** Decoding. FFmpeg is handed bytes, and is allowed no protocol to open anything with. */
@NullMarked
package dev.plinth.component.media.ffmpeg;

import org.jspecify.annotations.NullMarked;
