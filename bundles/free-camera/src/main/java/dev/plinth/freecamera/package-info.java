/** A camera that flies where the keyboard and the mouse take it. */
@NullMarked
package dev.plinth.freecamera;

import org.jspecify.annotations.NullMarked;
