/** Reads scenes and workspaces from the disk. */
@NullMarked
package dev.plinth.content;

import org.jspecify.annotations.NullMarked;
