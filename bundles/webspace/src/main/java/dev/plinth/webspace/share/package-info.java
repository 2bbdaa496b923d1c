/**
 * Other players of the same world: who they are, what they may do, and the edits that they send.
 */
@NullMarked
package dev.plinth.webspace.share;

import org.jspecify.annotations.NullMarked;
