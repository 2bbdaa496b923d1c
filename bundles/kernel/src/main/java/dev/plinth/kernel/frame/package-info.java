/** The frame thread's clock, and the way to it from other threads. */
@NullMarked
package dev.plinth.kernel.frame;

import org.jspecify.annotations.NullMarked;
