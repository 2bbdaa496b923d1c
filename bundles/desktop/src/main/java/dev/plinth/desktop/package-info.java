/** The player's browser and clipboard. */
@NullMarked
package dev.plinth.desktop;

import org.jspecify.annotations.NullMarked;
