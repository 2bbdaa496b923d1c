/** Decides, or asks the player, whether a scene may act outside itself. */
@NullMarked
package dev.plinth.consent;

import org.jspecify.annotations.NullMarked;
