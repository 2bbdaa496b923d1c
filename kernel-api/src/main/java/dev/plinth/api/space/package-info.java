/**
 * The place that scenes share with a player and a camera: left-handed, +Y up, +Z forward, in
 * metres.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.space;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
