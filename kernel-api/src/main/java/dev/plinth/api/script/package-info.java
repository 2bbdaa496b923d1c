/**
 * JavaScript engines. An engine only evaluates scripts and carries messages; the kernel's prelude
 * builds a scene's globals, modules and ticks on that.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.script;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
