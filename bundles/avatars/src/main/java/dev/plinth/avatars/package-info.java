/** Avatars, and the components that make, mark, hide and follow them. Frame thread only. */
@NullMarked
package dev.plinth.avatars;

import org.jspecify.annotations.NullMarked;
