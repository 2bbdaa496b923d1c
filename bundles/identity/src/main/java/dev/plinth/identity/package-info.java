/** Named guests: wallets made on this machine, kept in files that only their owner can read. */
@NullMarked
package dev.plinth.identity;

import org.jspecify.annotations.NullMarked;
