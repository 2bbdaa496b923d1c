/** The renderer service and its displays. */
@NullMarked
package dev.plinth.renderer;

import org.jspecify.annotations.NullMarked;
