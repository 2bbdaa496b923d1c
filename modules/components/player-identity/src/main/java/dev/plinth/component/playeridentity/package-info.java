/** Players as entities of a scene. */
@NullMarked
package dev.plinth.component.playeridentity;

import org.jspecify.annotations.NullMarked;
