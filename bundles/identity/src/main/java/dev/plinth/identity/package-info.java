/** Named guests and a wallet's sign-in, kept in files that only their owner can read. */
@NullMarked
package dev.plinth.identity;

import org.jspecify.annotations.NullMarked;
