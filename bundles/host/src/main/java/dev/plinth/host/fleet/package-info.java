/** The server processes, and the scenes that they are told to run. */
@NullMarked
package dev.plinth.host.fleet;

import org.jspecify.annotations.NullMarked;
