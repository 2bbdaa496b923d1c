/** Finds and reads documents and the files that they name, and makes scenes of them. */
@NullMarked
package dev.plinth.webspace.source;

import org.jspecify.annotations.NullMarked;
