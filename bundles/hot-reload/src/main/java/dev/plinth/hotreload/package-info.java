/** Builds scenes under development, and reloads them when they are saved. */
@NullMarked
package dev.plinth.hotreload;

import org.jspecify.annotations.NullMarked;
