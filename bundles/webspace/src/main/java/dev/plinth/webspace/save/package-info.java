/** Writes a world back into its file, and follows what others do to that file. */
@NullMarked
package dev.plinth.webspace.save;

import org.jspecify.annotations.NullMarked;
