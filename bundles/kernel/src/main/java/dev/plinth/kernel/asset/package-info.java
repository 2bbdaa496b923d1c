/** Decoded files, which a session's scenes share under one memory budget. */
@NullMarked
package dev.plinth.kernel.asset;

import org.jspecify.annotations.NullMarked;
