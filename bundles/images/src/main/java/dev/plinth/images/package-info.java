/** Reads and writes picture files. */
@NullMarked
package dev.plinth.images;

import org.jspecify.annotations.NullMarked;
