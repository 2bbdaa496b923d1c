/** The PointerLock component. */
@NullMarked
package dev.plinth.component.pointerlock;

import org.jspecify.annotations.NullMarked;
