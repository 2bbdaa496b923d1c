/** The Pulse half of {@code plinth room}. */
@NullMarked
package dev.plinth.pulse.server;

import org.jspecify.annotations.NullMarked;
