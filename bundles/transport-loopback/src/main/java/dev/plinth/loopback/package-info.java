/** Rooms inside one process. */
@NullMarked
package dev.plinth.loopback;

import org.jspecify.annotations.NullMarked;
