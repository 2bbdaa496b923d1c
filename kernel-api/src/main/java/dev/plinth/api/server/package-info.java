/** Running scenes as the authority for their players. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.server;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
