/** The PointerEvents component and its results. */
@NullMarked
package dev.plinth.component.pointerevents;

import org.jspecify.annotations.NullMarked;
