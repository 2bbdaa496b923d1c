/** Models as plain, immutable data, in the scene's left-handed space. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
