/** The build step that lays out the distribution. It is not shipped. */
@NullMarked
package dev.plinth.assembly;

import org.jspecify.annotations.NullMarked;
