/** {@code ~system/Testing}. */
@NullMarked
package dev.plinth.system.testing;

import org.jspecify.annotations.NullMarked;
