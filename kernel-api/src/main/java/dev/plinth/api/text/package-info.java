/** Turns text into quads, for signs in the world and for whatever is drawn over the picture. */
@Export
@Version("0.1.0")
@NullMarked
package dev.plinth.api.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
