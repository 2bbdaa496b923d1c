/** A thread for each player, which decodes a little ahead of the player's clock. */
@NullMarked
package dev.plinth.component.media.playback;

import org.jspecify.annotations.NullMarked;
