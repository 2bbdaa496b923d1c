/** Watching a running session: its traffic, times and stores; pause and step. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.inspect;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
