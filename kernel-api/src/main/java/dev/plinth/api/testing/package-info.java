/**
 * The outcome of a scene's own tests, where the module that hears it meets the command that reports
 * it.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.testing;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
