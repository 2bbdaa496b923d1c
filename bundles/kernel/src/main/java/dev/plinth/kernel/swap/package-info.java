/** Installs, replaces and removes bundles while scenes run. */
@NullMarked
package dev.plinth.kernel.swap;

import org.jspecify.annotations.NullMarked;
