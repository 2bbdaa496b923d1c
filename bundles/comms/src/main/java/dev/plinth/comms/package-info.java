/** Joins rooms, tells them of the local player, and hears of the others. */
@NullMarked
package dev.plinth.comms;

import org.jspecify.annotations.NullMarked;
