/**
 * A scene's Artemis world. Every component and system class is here, because Artemis never lets go
 * of one. Frame thread only.
 */
@NullMarked
package dev.plinth.kernel.ecs;

import org.jspecify.annotations.NullMarked;
