/** Which scenes are to be hosted: the targets, read again as they change. */
@NullMarked
package dev.plinth.host.scenes;

import org.jspecify.annotations.NullMarked;
