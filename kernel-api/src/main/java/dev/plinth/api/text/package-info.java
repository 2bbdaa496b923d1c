/** Text: laying it out as quads, editing it, and making it safe to print. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
