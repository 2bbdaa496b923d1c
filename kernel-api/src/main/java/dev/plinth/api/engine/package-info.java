/**
 * The services that the kernel publishes. Unlike other bundles' services they never go away, so a
 * constructor may reference them.
 */
@Export
@Version("0.1.0")
@NullMarked
package dev.plinth.api.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
