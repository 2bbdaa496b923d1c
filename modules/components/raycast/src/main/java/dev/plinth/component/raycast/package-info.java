/** The Raycast and RaycastResult components. */
@NullMarked
package dev.plinth.component.raycast;

import org.jspecify.annotations.NullMarked;
