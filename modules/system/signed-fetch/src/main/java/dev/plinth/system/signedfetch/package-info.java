/** The {@code ~system/SignedFetch} module. */
@NullMarked
package dev.plinth.system.signedfetch;

import org.jspecify.annotations.NullMarked;
