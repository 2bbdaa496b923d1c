/** The VirtualCamera and MainCamera components. */
@NullMarked
package dev.plinth.component.virtualcamera;

import org.jspecify.annotations.NullMarked;
