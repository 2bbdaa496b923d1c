/** {@code ~system/Players}. */
@NullMarked
package dev.plinth.system.players;

import org.jspecify.annotations.NullMarked;
