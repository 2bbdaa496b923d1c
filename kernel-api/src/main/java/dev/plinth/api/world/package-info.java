/**
 * Component systems, and the world of one scene that they project its store into. Frame thread
 * only.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.world;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
