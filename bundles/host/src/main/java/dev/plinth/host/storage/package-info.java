/** Scenes' stored values, and the delegations that open them. */
@NullMarked
package dev.plinth.host.storage;

import org.jspecify.annotations.NullMarked;
