/** Aids for developers, drawn over the picture. */
@NullMarked
package dev.plinth.overlays;

import org.jspecify.annotations.NullMarked;
