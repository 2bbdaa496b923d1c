/** The local player: its body, its camera and its controls. */
@NullMarked
package dev.plinth.player;

import org.jspecify.annotations.NullMarked;
