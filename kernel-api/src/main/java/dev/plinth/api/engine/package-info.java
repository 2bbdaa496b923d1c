/**
 * The process: its commands, settings and sessions. {@link Engine}, {@link Services}, {@link
 * Settings} and {@link Bundles} are the kernel's and never go away, so a constructor may reference
 * them.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
