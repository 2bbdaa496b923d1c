/** What both ends of Pulse agree on. */
@NullMarked
package dev.plinth.pulse.wire;

import org.jspecify.annotations.NullMarked;
