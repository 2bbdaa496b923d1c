/** The sky, the sun, lamps and their shadows. */
@NullMarked
package dev.plinth.renderer.light;

import org.jspecify.annotations.NullMarked;
