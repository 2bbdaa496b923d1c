/**
 * Flat things that a renderer draws: quads over the picture, panels and particles on entities, and
 * lines for debugging. In two dimensions X is to the right and Y is down.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.quad;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
