/** Decoded scene files. The kernel owns them, so they outlive the bundles that asked for them. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.asset;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
