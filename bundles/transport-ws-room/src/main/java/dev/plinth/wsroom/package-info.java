/** Both ends of RFC 5. */
@NullMarked
package dev.plinth.wsroom;

import org.jspecify.annotations.NullMarked;
