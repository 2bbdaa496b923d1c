/**
 * The edits of a session as registers that merge in any order, so that every player who has heard
 * the same ones has the same world.
 */
@NullMarked
package dev.plinth.webspace.replica;

import org.jspecify.annotations.NullMarked;
