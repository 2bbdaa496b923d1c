/** Keeps a space's physics scene in step with its worlds. Frame thread only. */
@NullMarked
package dev.plinth.kernel.physics;

import org.jspecify.annotations.NullMarked;
