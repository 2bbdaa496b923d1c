/** The CRDT wire format (ADR-117) and the store that is a scene's truth. Frame thread only. */
@NullMarked
package dev.plinth.kernel.crdt;

import org.jspecify.annotations.NullMarked;
