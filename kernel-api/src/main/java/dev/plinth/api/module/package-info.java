/** The {@code ~system} modules that scripts require. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.module;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
