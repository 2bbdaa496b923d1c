/**
 * Colliders, and questions about them. Nothing is simulated. Positions are in world space, unless a
 * method says otherwise. Frame thread only.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.physics;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
