/** A loaded scene: its life, its store and world, and the exchange between them and its script. */
@NullMarked
package dev.plinth.kernel.scene;

import org.jspecify.annotations.NullMarked;
