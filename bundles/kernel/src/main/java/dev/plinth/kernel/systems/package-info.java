/** Connects component systems to one scene's store and world. Frame thread only. */
@NullMarked
package dev.plinth.kernel.systems;

import org.jspecify.annotations.NullMarked;
