/** What {@code plinth doctor} tries of the renderer. */
@NullMarked
package dev.plinth.renderer.health;

import org.jspecify.annotations.NullMarked;
