/** The player's and the scene listener's end of Pulse. */
@NullMarked
package dev.plinth.pulse.client;

import org.jspecify.annotations.NullMarked;
