/**
 * What a renderer draws, and the renderer itself. It knows meshes and materials, never SDK
 * messages.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.render;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
