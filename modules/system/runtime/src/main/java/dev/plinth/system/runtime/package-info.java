/** {@code ~system/Runtime}. */
@NullMarked
package dev.plinth.system.runtime;

import org.jspecify.annotations.NullMarked;
