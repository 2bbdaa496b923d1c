/** Who the local player is, and signatures in that player's name. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.identity;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
