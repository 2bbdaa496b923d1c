/** The services that bundles publish, as the kernel sees them at one moment. */
@NullMarked
package dev.plinth.kernel.extension;

import org.jspecify.annotations.NullMarked;
