/** {@code plinth host}: its command line, and how its parts are put together. */
@NullMarked
package dev.plinth.host;

import org.jspecify.annotations.NullMarked;
