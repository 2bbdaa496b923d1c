/** Draws flat things: text and other panels, particles, and what lies over the picture. */
@NullMarked
package dev.plinth.renderer.quad;

import org.jspecify.annotations.NullMarked;
