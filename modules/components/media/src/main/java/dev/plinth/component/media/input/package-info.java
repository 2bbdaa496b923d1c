/** Where the bytes of media come from: a scene's files, the web, and HLS playlists. It blocks. */
@NullMarked
package dev.plinth.component.media.input;

import org.jspecify.annotations.NullMarked;
