/** Scenes: where they come from, what they consist of, and the handle of a loaded one. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.scene;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
