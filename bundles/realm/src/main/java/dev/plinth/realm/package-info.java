/** Realms: their addresses, their content, and the streaming of their scenes. */
@NullMarked
package dev.plinth.realm;

import org.jspecify.annotations.NullMarked;
