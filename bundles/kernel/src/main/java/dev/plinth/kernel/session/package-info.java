/** The frame loop, and the space and the display that it drives. */
@NullMarked
package dev.plinth.kernel.session;

import org.jspecify.annotations.NullMarked;
