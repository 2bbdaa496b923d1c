/** The local player: what its user does, and what scenes may do to it. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.player;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
