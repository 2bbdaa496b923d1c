/** Puts the kernel together and publishes its services. */
@NullMarked
package dev.plinth.kernel;

import org.jspecify.annotations.NullMarked;
