/** A world's ground: its heights, and their meshes. */
@NullMarked
package dev.plinth.webspace.terrain;

import org.jspecify.annotations.NullMarked;
