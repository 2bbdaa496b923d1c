/** What probes hear of a session, and what they can do to it. */
@NullMarked
package dev.plinth.kernel.inspect;

import org.jspecify.annotations.NullMarked;
